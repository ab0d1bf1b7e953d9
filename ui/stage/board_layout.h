#pragma once

#include <QRect>

#include <vector>

namespace luofang {

struct BoardPlace {
    QRect area;
    bool compact = false; ///< the well alone, without hold, queue and figures
};

/// Where 1 to 8 boards stand, as large as they can be. A `featured` first board is full size, with
/// the others small beside it.
std::vector<BoardPlace> arrangeBoards(QSize room, int count, bool featured);

} // namespace luofang
