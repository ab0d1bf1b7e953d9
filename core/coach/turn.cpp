#include "turn.h"

#include <utility>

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

std::vector<Turn> stretchOf(const Timeline& timeline, int first, int end)
{
    std::vector<Turn> turns;
    const auto moves = std::span(timeline.moves()).subspan(first, end - first);
    if (moves.empty())
        return turns;
    turns.reserve(moves.size());
    Timeline::Cursor cursor = moves.front().start;
    Game game = timeline.gameAt(cursor);
    for (const auto& [start, locked] : moves) {
        timeline.play(game, std::exchange(cursor, start), start);
        turns.push_back({game, placementOf(locked), locked.at});
    }
    return turns;
}

/// By how many rows garbage has lifted the first board, if that is all that happened to it.
std::optional<int> riseBetween(const Board& before, const Board& after)
{
    const int rise = after.stackHeight() - before.stackHeight();
    for (int y = 0; rise >= 0 && y < before.stackHeight(); ++y) {
        if (before.row(y) != after.row(y + rise))
            return std::nullopt;
    }
    return rise >= 0 ? std::optional{rise} : std::nullopt;
}

} // namespace

Turns Turns::of(Recording recording)
{
    const auto timeline = std::make_shared<const Timeline>(std::move(recording));
    return {static_cast<int>(timeline->moves().size()),
            [timeline](int move) { return turnAt(*timeline, move); },
            [timeline](int first, int end) { return stretchOf(*timeline, first, end); },
            timeline->gameAt(timeline->end())};
}

Turns Turns::of(std::vector<Turn> turns, const Game& last)
{
    const auto all = std::make_shared<const std::vector<Turn>>(std::move(turns));
    return {
        static_cast<int>(all->size()), [all](int move) { return (*all)[move]; },
        [all](int first, int end) { return std::vector(all->begin() + first, all->begin() + end); },
        last};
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

Steps stepsOf(std::span<const Turn> turns)
{
    Steps steps;
    steps.reserve(turns.size());
    Board board;
    for (const Turn& turn : turns) {
        const Game& game = turn.situation;
        const auto& [type, cells, spin] = turn.placement;
        const std::optional<int> risen = steps.empty() ? 0 : riseBetween(board, game.board());
        if (!steps.empty() && (!risen || !game.board().fits(cells)))
            break;
        board = game.board();
        board.place(cells, type);
        const int lines = std::popcount(board.clearFullRows());
        const Clear clear =
            Streak(game.state().streak).add(game.rules(), lines, spin, board.isEmpty());
        const bool afterHold = !game.piece() || game.piece()->type != type;
        steps.push_back({game.board(), {type, cells, afterHold, clear}, risen.value_or(0)});
    }
    return steps;
}

} // namespace luofang
