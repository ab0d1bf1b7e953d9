#include "game_review.h"

#include "move_judge.h"

#include <algorithm>

namespace luofang {
namespace {

/// 100 for no loss, two thirds for a sound move at its worst, and a seventh for a needless hole.
double marksFor(double loss)
{
    constexpr double halving = 10;
    const double scaled = loss / halving;
    return 100 / (1 + scaled * scaled);
}

template <class Cost>
std::vector<int> worstMoves(std::span<const ReviewedMove> moves, std::size_t most, Cost cost)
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

} // namespace

ReviewedMove reviewMove(const Turn& turn)
{
    FinesseCounter counter(turn.situation);
    for (const Event& event : turn.keys.value_or(Events{}))
        counter.add(event, turn.situation);
    return {judgeMove(turn.situation, turn.placement), counter.last()};
}

void ReviewSummary::add(const ReviewedMove& move)
{
    const Judgement& judgement = move.judgement;
    ++m_moves;
    ++m_counts[indexOf(judgement.verdict)];
    m_marks += marksFor(judgement.loss);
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
    return worstMoves(moves, most, [](const ReviewedMove& move) {
        return isSound(move.judgement.verdict) ? 0 : move.judgement.loss;
    });
}

std::vector<int> clumsiestMoves(std::span<const ReviewedMove> moves, std::size_t most)
{
    return worstMoves(moves, most, [](const ReviewedMove& move) { return move.finesse.faults(); });
}

} // namespace luofang
