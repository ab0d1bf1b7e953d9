#pragma once

#include <QRect>

class QPainter;

namespace luofang {

/// The game's name, upright in the right third of the page, with its seal and its motto.
void paintTitle(QPainter& painter, const QRect& page);

} // namespace luofang
