#pragma once

// Marks of the brush.

#include <QColor>
#include <QPixmap>

class QPainter;

namespace luofang {

/// A stroke from left to right, which starts wet and ends in the streaks of a dry brush.
QPixmap dryStroke(QSize size, const QColor& ink);

/// A small one under a word. It is a plain bar in the flat themes.
void drawUnderline(QPainter& painter, const QRect& area, const QColor& ink);

/// A ring drawn in one movement, so far as `progress` has come from 0 to 1.
void drawRingStroke(QPainter& painter, QPointF centre, double radius, const QColor& ink,
                    double progress = 1);

/// Ink that has run down from the top edge into wet paper.
QPixmap bleed(QSize size, const QColor& ink);

} // namespace luofang
