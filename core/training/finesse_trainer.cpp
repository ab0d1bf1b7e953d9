#include "finesse_trainer.h"

#include <utility>

namespace luofang {

FinesseTrainer::FinesseTrainer(Setup setup, std::uint64_t seed)
    : m_setup(std::move(setup)), m_random(seed)
{
    m_setup.rules.can.hold = false;
    m_setup.rules.can.previews = 0;
    m_setup.mode.queueOnly = true;
    for (const PieceType type : allPieceTypes) {
        const std::vector<FinesseTarget> targets = finesseTargets(m_setup.rules, type);
        m_targets.insert(m_targets.end(), targets.begin(), targets.end());
    }
    shuffle();
}

void FinesseTrainer::shuffle()
{
    for (int last = roundSize() - 1; last > 0; --last)
        std::swap(m_targets[last], m_targets[m_random.below(last + 1)]);
    m_next = 0;
}

Setup FinesseTrainer::setup() const
{
    Setup result = m_setup;
    result.position = {.queue = {target().piece.type}};
    return result;
}

FinesseTrainer::Try FinesseTrainer::judge(const Event& locked, const Finesse& finesse)
{
    if (locked.cells != target().cells || finesse.faults() > 0) {
        m_isRepeating = true;
        m_streak = 0;
        return locked.cells == target().cells ? Try::TooManyKeys : Try::WrongPlace;
    }
    if (!std::exchange(m_isRepeating, false))
        ++m_streak;
    if (++m_next == m_targets.size())
        shuffle();
    return Try::Clean;
}

} // namespace luofang
