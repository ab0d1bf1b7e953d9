#pragma once

#include "scenery.h"

#include <QImage>

namespace luofang {

/// A game as a hand scroll: its landscape, mounted on silk, with its result as the inscription.
struct Scroll {
    static constexpr double aspect = 2.6;

    Landscape landscape;
    QString result; ///< the score or the time
    QString caption;
    QString date;
    QString name; ///< goes into the seal
    bool isBest = false;

    /// Without its rollers. The size is in device pixels.
    [[nodiscard]] QImage picture(QSize size) const;
};

/// Draws such a picture between two rollers that fit into `area`, unrolled so far from 0 to 1.
void drawUnrolled(QPainter& painter, const QRectF& area, const QImage& picture, double open = 1);
/// The part of that area which the picture fills.
QRectF paperOfScroll(const QRectF& area);

/// A roll of silk with its wooden knobs, upright.
void drawRoller(QPainter& painter, const QRectF& area, const QColor& silk);
inline constexpr QColor woodColor{0x6B, 0x45, 0x2C};

} // namespace luofang
