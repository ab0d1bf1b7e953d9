#include "drill.h"

#include "core/coach/move_judge.h"
#include "core/coach/turn.h"

namespace luofang {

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

Judgement judgeAttempt(const Drill& drill, const Event& locked)
{
    return judgeAttempt(drill, placementOf(locked));
}

Judgement judgeAttempt(const Drill& drill, const Placement& placement)
{
    // In the game that the drill came from, the piece did not wait as a first one does.
    Drill midGame = drill;
    if (midGame.setup.rules.frames)
        midGame.setup.rules.frames->firstPieceHang = 0;
    return judgeMove(midGame.game(), placement);
}

} // namespace luofang
