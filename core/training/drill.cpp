#include "drill.h"

#include "core/book/book.h"
#include "core/coach/move_judge.h"
#include "core/coach/turn.h"

namespace luofang {
namespace {

const Opener* openerWith(const Board& board, const Placement& placement, const Book& book)
{
    // The book looks only above the garbage, where nearly any of the first pieces begins an opener.
    const bool isTelling =
        board.garbageRowCount() == 0 || ownCellsOn(board) / 4 + 1 >= Book::shortestOpening;
    return isTelling ? book.find({board, placement}) : nullptr;
}

} // namespace

Drill Drill::of(const Game& turn, const Judgement& judgement)
{
    const Mode& mode = turn.mode();
    Setup setup = turn.setup();
    setup.mode = {.id = "practice",
                  .goalLines = std::max(0, mode.goalLines - turn.stats().lines),
                  .gravity = mode.gravity,
                  .sharedPieces = mode.sharedPieces,
                  .ranking = Ranking::None,
                  .aim = mode.aim};
    setup.startLevel = turn.stats().level;
    setup.handling = turn.state().handling;
    setup.position = turn.position();
    return {std::move(setup),
            std::min(turn.state().garbage.rows(), mostIncoming),
            judgement.played.cells,
            judgement.verdict,
            judgement.reason.flaw,
            engineVersion,
            mode.id};
}

Game Drill::game() const
{
    Game game(setup);
    if (incoming > 0)
        game.apply({game.now(), InputKind::Garbage, incoming});
    return game;
}

bool Drill::startsAs(const Game& turn) const
{
    const Position there = turn.position();
    const Position& here = setup.position;
    return there.board == here.board && there.hold == here.hold && there.queue == here.queue;
}

Judgement judgeAttempt(const Drill& drill, const Placement& placement, const Book& book)
{
    // In the game that the drill came from, the piece did not wait as a first one does.
    Drill midGame = drill;
    if (midGame.setup.rules.frames)
        midGame.setup.rules.frames->firstPieceHang = 0;
    const Game game = midGame.game();
    const Opener* opener = openerWith(game.board(), placement, book);
    if (opener == nullptr)
        return judgeMove(game, placement);
    Judgement judgement = approveMove(game, stepsOf(std::array{Turn{game, placement}}));
    judgement.book = {opener->id};
    return judgement;
}

} // namespace luofang
