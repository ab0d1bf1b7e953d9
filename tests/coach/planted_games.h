#pragma once

// Bot games with misdrops planted in them, and their reviews.

#include "core/book/built_in_book.h"
#include "core/coach/game_review.h"
#include "core/coach/step.h"
#include "core/engine/board_features.h"
#include "core/engine/player.h"
#include "core/match/match.h"

#include <set>

namespace luofang::test {

struct PlantedGame {
    Recording recording;
    std::set<int> misdrops; ///< by move
};

/// The same piece dropped one column to the side, if that leaves more holes than there were and
/// than the intended move does.
inline std::optional<Placement> misdropOf(const Game& game, const Placement& intended, int side)
{
    const Board& board = game.board();
    const auto moved = [](Cells cells, Point by) {
        for (Point& cell : cells)
            cell = cell + by;
        return cells;
    };
    const int bottom = std::ranges::min(intended.cells, {}, &Point::y).y;
    Cells cells = moved(intended.cells, {side, board.stackHeight() - bottom});
    if (!board.fits(cells))
        return std::nullopt;
    while (board.fits(moved(cells, {0, -1})))
        cells = moved(cells, {0, -1});

    const auto holesAfter = [&](const Cells& place) {
        return featuresOf(boardAfter(board, intended.type, place)).holes;
    };
    if (holesAfter(cells) <= std::max(featuresOf(board).holes, holesAfter(intended.cells)))
        return std::nullopt;
    return Placement{intended.type, cells};
}

/// A bot's game of up to so many pieces. With a `spacing`, a misdrop follows at the first chance
/// after each run of that many moves.
inline PlantedGame playBotGame(const Setup& setup, const Skill& skill, int pieces, int spacing = 0)
{
    PlantedGame planted;
    Match match({setup});
    const Game& game = match.game();
    Random random(setup.seed);
    int due = spacing;
    while (!game.isOver() && game.stats().pieces < pieces) {
        const int move = game.stats().pieces;
        std::optional<Plan> plan = planMove(game, skill, setup.seed);
        if (plan && spacing > 0 && move >= due) {
            const auto misdrop = misdropOf(game, plan->placement, 2 * random.below(2) - 1);
            if (auto inputs = misdrop ? findPath(game, *misdrop) : std::nullopt) {
                plan->inputs = std::move(*inputs);
                planted.misdrops.insert(move);
                due = move + spacing;
            }
        }
        if (plan)
            match.schedule(0, plan->inputs);
        do
            match.advanceTo(match.nextDeadline());
        while (plan && !game.isOver() && game.stats().pieces == move);
    }
    planted.recording = match.recording();
    return planted;
}

inline std::vector<ReviewedMove> reviewOf(const Recording& recording)
{
    const Turns turns = Turns::of(recording);
    std::vector<ReviewedMove> moves;
    moves.reserve(turns.count);
    for (int move = 0; move < turns.count; ++move)
        moves.push_back(reviewMove(turns, move, builtInBook()));
    return moves;
}

inline ReviewSummary summaryOf(const Recording& recording)
{
    ReviewSummary summary;
    for (const ReviewedMove& move : reviewOf(recording))
        summary.add(move);
    return summary;
}

} // namespace luofang::test
