#include "turn.h"

namespace luofang {
namespace {

Events keysOf(const Timeline& timeline, std::size_t move)
{
    const auto& moves = timeline.moves();
    const Timeline::Cursor end =
        move + 1 < moves.size() ? moves[move + 1].start : timeline.cursorAt(timeline.end());
    // A piece may already have turned or fallen at the start of its turn, so its entry is replayed.
    const Timeline::Cursor from =
        move > 0 ? moves[move - 1].start : Timeline::Cursor{timeline.start(), 0};

    Game game = timeline.gameAt(from);
    int locked = game.stats().pieces;
    Events events;
    timeline.play(game, from, end, &events);
    const auto lock = std::ranges::find_if(events, [&](const Event& event) {
        return event.kind == EventKind::Locked && ++locked > static_cast<int>(move);
    });
    events.erase(lock == events.end() ? lock : lock + 1, events.end());
    return events;
}

} // namespace

Turns Turns::of(Recording recording)
{
    const auto timeline = std::make_shared<const Timeline>(std::move(recording));
    return {static_cast<int>(timeline->moves().size()),
            [timeline](int move) { return turnAt(*timeline, move); },
            timeline->gameAt(timeline->end())};
}

Turns Turns::of(std::vector<Turn> turns, const Game& last)
{
    const auto count = static_cast<int>(turns.size());
    return {count, [turns = std::move(turns)](int move) { return turns[move]; }, last};
}

Turn turnAt(const Timeline& timeline, std::size_t move)
{
    const auto& [start, locked] = timeline.moves()[move];
    Turn turn{timeline.gameAt(start), placementOf(locked), locked.at};
    if (!turn.situation.state().scripted)
        turn.keys = keysOf(timeline, move);
    return turn;
}

Placement placementOf(const Event& locked)
{
    return {locked.piece.type, locked.cells, locked.lock.clear.spin};
}

} // namespace luofang
