#include "habit_drills.h"

#include "core/book/own_openers.h"

namespace luofang {
namespace {

constexpr std::size_t drillsPerHabit = 10;
/// So that they show the habit, and not one bad game.
constexpr std::size_t habitDrillsPerGame = 3;

std::vector<Drill> drillsIn(const Recording& recording, Flaw flaw, const ReviewFile& reviews,
                            const DrillDeck& deck)
{
    const std::vector<ReviewedMove> moves = reviews.moves(reviewKeyOf(recording));
    const Turns turns = Turns::of(recording);
    const int inherited = piecesInherited(recording);
    std::vector<Drill> drills;
    for (const int move : costliestMoves(moves, moves.size())) {
        const Judgement& judgement = moves[move].judgement;
        if (judgement.reason.flaw != flaw || move < inherited || move >= turns.count)
            continue;
        const Turn turn = turns.at(move);
        Drill drill = Drill::of(turn.situation, judgement);
        // A drill cannot know what came after its move, and one that the same move passes is none.
        if (!deck.holds(drill) &&
            !isSound(judgeAttempt(drill, turn.placement, *playersBook()).verdict))
            drills.push_back(std::move(drill));
        if (drills.size() == habitDrillsPerGame)
            break;
    }
    return drills;
}

} // namespace

Result<int> stockHabitDrills(DrillDeck& deck, Flaw flaw, std::span<const StoredSeat> seats,
                             const DatabaseFile& history, const ReviewFile& reviews)
{
    const auto due = [&] { return static_cast<int>(deck.due(flaw).size()); };
    if (const Status loaded = deck.load(); !loaded)
        return loaded.error();
    if (due() > 0)
        return due();

    std::vector<Drill> drills;
    for (const StoredSeat& seat : seats) {
        const Result<QByteArray> bytes = replayBytes(history, seat.game);
        if (!bytes)
            return bytes.error();
        const Result<Replay> replay = decodeReplay(*bytes);
        if (!replay || seat.seat >= std::ssize(replay->players))
            continue;
        std::ranges::move(drillsIn(replay->players[seat.seat].recording, flaw, reviews, deck),
                          std::back_inserter(drills));
        if (drills.size() >= drillsPerHabit)
            break;
    }
    drills.resize(std::min(drills.size(), drillsPerHabit));
    if (const Result<int> added = deck.add(drills); !added)
        return added;
    return due();
}

} // namespace luofang
