#pragma once

#include "core/field/board.h"

#include <QRect>

class QPainter;

namespace luofang {

enum class ThumbnailInk : std::uint8_t {
    Colours, ///< each cell in its own
    Wash,    ///< all in ink wash, darker towards the surface, as the mountains are
};

/// A small picture of a board's stack, as large as fits, standing on the foot of `area`. Of a stack
/// too high to be made out it shows the top. Returns the part of `area` that the well takes.
QRect paintThumbnail(QPainter& painter, const QRect& area, const Board& board,
                     ThumbnailInk ink = ThumbnailInk::Colours);

} // namespace luofang
