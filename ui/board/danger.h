#pragma once

#include "core/game/game.h"

namespace luofang {

/// Whether the stack, with the waiting garbage and `spare` rows more, is near the rim.
inline bool isInDanger(const Game& game, int spare = 0)
{
    const int rows = game.rules().field.height;
    const int reach = game.board().stackHeight() + game.state().garbage.rows() + spare;
    return !game.isOver() && reach > rows - std::min(4, rows / 4);
}

} // namespace luofang
