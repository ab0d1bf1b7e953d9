#pragma once

#include <QPainter>

namespace luofang {

/// Calls `draw` with each rectangle of the region, clipped to it. Under any other clip Qt hands
/// pictures to a pool of threads line by line, and waking those costs far more than the copy.
void drawInParts(QPainter& painter, const QRegion& region, const auto& draw)
{
    for (const QRect& part : region) {
        painter.save();
        painter.setClipRect(part, Qt::IntersectClip);
        draw(part);
        painter.restore();
    }
}

} // namespace luofang
