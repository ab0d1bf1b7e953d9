#include "four_wide.h"

#include "core/engine/clear_graph.h"
#include "core/engine/placements.h"

namespace luofang {
namespace {

constexpr int comboWidth = 4;

/// The usual ways to leave three cells: a row, a corner and a hook, on either side.
constexpr std::array<std::array<Point, 3>, 6> residues{{{{{0, 0}, {1, 0}, {2, 0}}},
                                                        {{{1, 0}, {2, 0}, {3, 0}}},
                                                        {{{0, 0}, {1, 0}, {0, 1}}},
                                                        {{{3, 0}, {2, 0}, {3, 1}}},
                                                        {{{0, 0}, {0, 1}, {1, 1}}},
                                                        {{{3, 0}, {3, 1}, {2, 1}}}}};

/// So many `choices` of the pieces may come next, from the `first`.
std::vector<Placement> comboFrom(const Rules& rules, const Board& board, PieceRun pieces, int first,
                                 int choices)
{
    std::vector<Placement> best;
    for (int choice = first; choice < std::min(first + choices, pieces.size()); ++choice) {
        const PieceType type = pieces[choice];
        for (const Placement& placement : placementsOf(board, rules, rules.spawned(type))) {
            Board after = board;
            after.place(placement.cells, type);
            if (after.clearFullRows() == 0)
                continue;
            std::vector line = comboFrom(rules, after, pieces.without(choice), 0, 2);
            line.insert(line.begin(), placement);
            if (line.size() > best.size())
                best = std::move(line);
            if (std::ssize(best) == pieces.size())
                return best;
        }
    }
    return best;
}

} // namespace

Setup fourWideSetup(Setup setup)
{
    constexpr int mostTries = 200;
    setup.rules.field.width = comboWidth;
    Random random(setup.seed);
    for (int tries = 0; tries < mostTries; ++tries) {
        setup.seed = random.next();
        setup.position.board = setup.rules.field.emptyBoard();
        for (const Point cell : residues[random.below(static_cast<int>(residues.size()))])
            setup.position.board->set(cell, Cell::Garbage);
        if (const Game game(setup); longestCombo(game).size() == game.piecesInSight().size())
            break;
    }
    return setup;
}

std::vector<Placement> longestCombo(const Game& game)
{
    const GameState& state = game.state();
    const PieceRun pieces(state.hold, game.piecesInSight());
    return state.holdUsed ? comboFrom(game.rules(), game.board(), pieces, 1, 1)
                          : comboFrom(game.rules(), game.board(), pieces, 0, 2);
}

} // namespace luofang
