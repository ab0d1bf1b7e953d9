#pragma once

// Turns what a program suggests into a move of the real game.

#include "core/engine/player.h"
#include "tbp_message.h"

namespace luofang::tbp {

/// The keys for the first legal move, or else why the program forfeits. Legal is what the piece
/// could reach from its spawn; if it has since fallen past every such move, it is just dropped.
/// Programs differ on what makes a spin, so a wrong `spin` alone is forgiven. The game must have a
/// piece in play.
Result<Plan> judge(const Game& game, const std::vector<Move>& moves, const Pace& pace);

Move moveOf(const Placement& placement);

} // namespace luofang::tbp
