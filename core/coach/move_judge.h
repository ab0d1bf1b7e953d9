#pragma once

#include "core/engine/placement.h"
#include "core/game/game.h"
#include "judgement.h"

namespace luofang {

/// Grades a placement, given the game at the start of its turn. It knows only what the
/// player could see, and compares only with what the player could reach. The same arguments always
/// give the same judgement.
Judgement judgeMove(const Game& turn, const Placement& played);

} // namespace luofang
