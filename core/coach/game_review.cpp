#include "game_review.h"

#include "core/book/book.h"
#include "move_judge.h"

#include <algorithm>

namespace luofang {
namespace {

/// What each grade adds to the accuracy. Among people, how often they find a best move and how
/// seldom they err say more than the size of their losses, which mostly tells of the danger that
/// their opponent put them in.
constexpr std::array<double, allVerdicts.size()> marks{100, 50, 40, 10, 0};

template <class Cost>
std::vector<int> rankedMoves(std::span<const ReviewedMove> moves, std::size_t most, Cost cost)
{
    std::vector<int> indices;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (cost(moves[i]) > 0)
            indices.push_back(static_cast<int>(i));
    }
    std::ranges::stable_sort(indices, std::greater{}, [&](int i) { return cost(moves[i]); });
    indices.resize(std::min(indices.size(), most));
    return indices;
}

/// Of the book's next placements, one with the piece that was played, or else with one in sight.
Ply wantedMove(const Opening& opening, const Turn& turn)
{
    const Situation situation = situationOf(turn.situation);
    const Placement wanted = std::ranges::min(opening.wanted, {}, [&](const Placement& place) {
        return std::tuple(place.type != turn.placement.type, place.type != situation.hold,
                          std::ranges::find(situation.queue, place.type));
    });
    return pliesOf(situation, {&wanted, 1}).front();
}

} // namespace

std::optional<BookNote> bookNoteFor(const Turns& turns, int move, const Book& book)
{
    constexpr int longestOpening = 35;
    int first = std::max(0, move - longestOpening);
    const std::vector<Turn> before = turns.stretch(first, move + 1);
    const auto origin = std::find_if(before.rbegin(), before.rend(), [](const Turn& turn) {
        return ownCellsOn(turn.situation.board()) == 0;
    });
    if (origin == before.rend())
        return std::nullopt;
    const auto index = static_cast<int>(origin - before.rbegin());
    first = move - index;

    std::vector<BookMove> moves;
    for (const Turn& turn : turns.stretch(first, std::min(turns.count, first + longestOpening)))
        moves.push_back({turn.situation.board(), turn.placement});
    const Position& start = turns.last.setup().position;
    const bool wholeBag =
        first == 0 && (turns.last.mode().scripted || (start.queue.empty() && !start.hold));
    const std::optional<Opening> opening =
        book.follow(moves, wholeBag ? BookStart::WholeBag : BookStart::Unknown);
    if (opening && index < opening->length)
        return BookNote{opening->opener->id};
    if (opening && index == opening->length && !opening->finished && !opening->wanted.empty())
        return BookNote{opening->opener->id, wantedMove(*opening, before.back())};
    return std::nullopt;
}

ReviewedMove reviewMove(const Turns& turns, int move, const Book& book)
{
    const Turn turn = turns.at(move);
    FinesseCounter counter(turn.situation);
    for (const Event& event : turn.keys.value_or(Events{}))
        counter.add(event, turn.situation);

    const Steps own = stepsOf(turns.stretch(move, std::min(turns.count, move + 1 + longestPlan)));
    std::optional<BookNote> note = bookNoteFor(turns, move, book);
    Judgement judgement = note && note->isFollowed() ? approveMove(turn.situation, own)
                                                     : judgeMove(turn.situation, turn.placement,
                                                                 std::span(own).subspan(1));
    judgement.book = std::move(note);
    const Time entered = turn.situation.state().track.enteredAt;
    return {std::move(judgement), counter.last(), std::max(turn.lockedAt - entered, Time{})};
}

void ReviewSummary::add(const ReviewedMove& move)
{
    const Judgement& judgement = move.judgement;
    ++m_moves;
    ++m_counts[indexOf(judgement.verdict)];
    m_marks += marks[indexOf(judgement.verdict)];
    m_finesseFaults += move.finesse.faults();
    if (isSound(judgement.verdict))
        return;
    Habit& habit = m_habits[indexOf(judgement.reason.flaw)];
    habit.flaw = judgement.reason.flaw;
    ++habit.moves;
    habit.loss += judgement.loss;
}

ReviewSummary::Habit ReviewSummary::costliestHabit() const
{
    // Topping out is where habits lead, so it is named only if nothing else is.
    return std::ranges::max(m_habits, {}, [](const Habit& habit) {
        return std::pair(habit.moves > 0 && habit.flaw != Flaw::ToppedOut, habit.loss);
    });
}

std::vector<int> costliestMoves(std::span<const ReviewedMove> moves, std::size_t most)
{
    return rankedMoves(moves, most, [](const ReviewedMove& move) {
        return isSound(move.judgement.verdict) ? 0 : move.judgement.loss;
    });
}

std::vector<int> clumsiestMoves(std::span<const ReviewedMove> moves, std::size_t most)
{
    return rankedMoves(moves, most, [](const ReviewedMove& move) { return move.finesse.faults(); });
}

std::vector<int> finestMoves(std::span<const ReviewedMove> moves, std::size_t most)
{
    return rankedMoves(moves, most, [](const ReviewedMove& move) { return move.judgement.merit; });
}

std::vector<int> slowestMoves(std::span<const ReviewedMove> moves, std::size_t most)
{
    return rankedMoves(moves, most, [tempo = Tempo::of(moves)](const ReviewedMove& move) {
        return tempo.isHesitation(move) ? move.took.count() : 0;
    });
}

Tempo Tempo::of(std::span<const ReviewedMove> moves)
{
    if (moves.empty())
        return {};
    std::vector<Time> times(moves.size());
    std::ranges::transform(moves, times.begin(), &ReviewedMove::took);
    const auto middle = times.begin() + std::ssize(times) / 2;
    std::ranges::nth_element(times, middle);
    return {*middle};
}

bool Tempo::isHesitation(const ReviewedMove& move) const
{
    // For a quick player, a soft drop alone takes several times as long as a piece does.
    constexpr Millis leastPause{500};
    return move.took >= std::max(usual * 5 / 2, usual + leastPause);
}

std::vector<PlayedOpening> openingsOf(std::span<const ReviewedMove> moves)
{
    std::vector<PlayedOpening> openings;
    for (int move = 0; move < std::ssize(moves); ++move) {
        const std::optional<BookNote>& note = moves[move].judgement.book;
        if (!note)
            continue;
        const bool goesOn = !openings.empty() && openings.back().opener == note->opener &&
                            openings.back().first + openings.back().length == move &&
                            !moves[move - 1].judgement.played.clear.perfect;
        if (!goesOn)
            openings.push_back({note->opener, move});
        if (note->isFollowed())
            ++openings.back().length;
        else
            openings.back().left = true;
    }
    return openings;
}

} // namespace luofang
