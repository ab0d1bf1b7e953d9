#include "situation.h"

namespace luofang {
namespace {

/// Supposes that the player keeps the pace of the game so far.
std::vector<int> unripeRows(const GameState& state)
{
    const Time perPiece = state.now / std::max(1, state.stats.pieces);
    Time lock = std::max(state.now, state.track.enteredAt + perPiece);
    std::vector<int> unripe;
    for (int piece = 0; piece <= Abilities::maxPreviews; ++piece, lock += perPiece) {
        const int rows = state.garbage.rows() - state.garbage.ripeRows(lock);
        if (rows == 0)
            break;
        unripe.push_back(rows);
    }
    return unripe;
}

bool isLeftAlone(const Game& game)
{
    // Even a long opener has struck by then.
    constexpr int patientPieces = 50;
    const GameState& state = game.state();
    const Stats& stats = state.stats;
    return game.mode().aim == Aim::Attack && stats.pieces >= patientPieces &&
           stats.sent == stats.attack && stats.garbageCleared == 0 && state.garbage.rows() == 0 &&
           state.board.garbageRows() == 0;
}

} // namespace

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
                        .unripe = unripeRows(state),
                        .leftAlone = isLeftAlone(game),
                        .linesLeft = std::max(0, game.mode().goalLines - state.stats.lines),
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
