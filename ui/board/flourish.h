#pragma once

#include "core/game/event.h"
#include "tiles.h"

namespace luofang {

/// One short effect in and round the well, in its device pixels.
struct Flourish {
    enum class Kind : std::uint8_t {
        Trail,  ///< of a hard drop
        Press,  ///< the piece is pressed into the paper, and its ink bleeds
        Stroke, ///< through each cleared row, or one through the four of a quad
        Ring,   ///< round a spin
    };

    Kind kind = Kind::Press;
    Event event;
    Millis startedAt{};
    double progress = 0; ///< from 0 to 1

    [[nodiscard]] Millis length() const;
    [[nodiscard]] QRect bounds(const WellGeometry& geometry) const;
    /// It lies thinly on `stack`, which must stay easy to read.
    void paint(QPainter& painter, const WellGeometry& geometry, Tiles& tiles,
               const Board& stack) const;
};

} // namespace luofang
