#include "situation.h"

namespace luofang {

bool Situation::bigClearsPay() const
{
    const ScoreRules& scoring = rules.scoring;
    const bool scoresMore =
        scoring.style == ScoreStyle::Arcade || scoring.lines[4] > 4 * scoring.lines[1];
    return aim == Aim::Attack || (aim == Aim::Score && scoresMore);
}

Situation situationOf(const Game& game)
{
    // Faster than this, a piece is down before anybody can move it.
    constexpr Millis instantRow{5};
    const GameState& state = game.state();
    const bool instant =
        game.hasGravity() && game.rules().gravityAt(state.stats.level).rowTime() < instantRow;

    Situation situation{.rules = game.rules(),
                        .aim = game.mode().aim,
                        .board = state.board,
                        .hold = state.hold,
                        .holdUsed = state.holdUsed,
                        .streak = state.streak,
                        .incoming = state.garbage.rows(),
                        .pieces = state.stats.pieces,
                        .sent = state.stats.sent,
                        .now = state.now,
                        .gravity = instant ? Gravity::Instant : Gravity::Slow};
    if (game.piece())
        situation.queue = game.piecesInSight();
    if (game.rules().randomizer == RandomizerKind::Bag && state.randomizer.drawCount() > 0)
        situation.bag = state.randomizer.bagLeft();
    return situation;
}

} // namespace luofang
