#pragma once

#include "core/game/game.h"
#include "placements.h"

namespace luofang {

/// What a player knows when choosing a placement, and no more.
struct Situation {
    /// Clear `rules.can.halfTurn` to keep the bot from using 180° turns.
    Rules rules = plainSrsRules();
    Aim aim = Aim::Attack;
    Board board;
    std::vector<PieceType> queue; ///< the piece in play, then the previews
    std::optional<PieceType> hold;
    bool holdUsed = false;
    Streak streak;
    int incoming = 0; ///< garbage rows waiting to rise
    /// For each of the next locks, how many of those rows are too young to rise. None from there
    /// on.
    std::vector<int> unripe;
    /// Nobody has attacked for so long that nobody is expected to.
    bool leftAlone = false;
    int linesLeft = 0; ///< to the mode's goal. 0: it has none
    int pieces = 0;    ///< placed so far
    int sent = 0;      ///< rows, so far
    Time now{};        ///< for rules whose attacks grow
    /// What is left in the bag after the queue's last piece, for a player who counts. 0: unknown.
    PieceSet bag = 0;
    Gravity gravity = Gravity::Slow;
    /// The only first moves to consider, such as `reachablePlacements`. None: all from the spawn.
    std::vector<Placement> allowed;

    /// Whether a line is worth more in a quad or a spin than by itself.
    [[nodiscard]] bool bigClearsPay() const;
    /// Whether no attacks are expected.
    [[nodiscard]] bool isAtPeace() const { return leftAlone || aim != Aim::Attack; }
};

/// The view of the game's player, with the aim of its mode. The queue is empty unless a piece is in
/// play. `allowed` is left empty.
Situation situationOf(const Game& game);

} // namespace luofang
