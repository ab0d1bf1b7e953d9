#pragma once

#include "foreign_game.h"

#include <algorithm>
#include <utility>

namespace luofang {

/// Writes a game's steps, and leaves out those that say nothing new.
class StepLog {
public:
    [[nodiscard]] Time now() const { return m_now; }
    void setTime(Time now) { m_now = std::max(m_now, now); }
    [[nodiscard]] std::size_t size() const { return m_steps.size(); }

    void countKey() { ++m_keys; }

    void move(PieceType type, const Cells& cells)
    {
        if (m_shown == cells)
            return;
        if (!m_steps.empty() && m_steps.back().at == m_now &&
            std::holds_alternative<ForeignMove>(m_steps.back().what)) {
            m_steps.pop_back();
            m_shown = m_shownBefore;
            if (m_shown == cells)
                return;
        }
        m_shownBefore = std::exchange(m_shown, cells);
        add(ForeignMove{type, cells});
    }

    void hold()
    {
        m_shown.reset();
        add(ForeignHold{});
    }

    void lock(ForeignLock lock)
    {
        m_shown.reset();
        lock.keys = std::exchange(m_keys, 0);
        add(lock);
    }

    /// Returns the step's index, by which `attackAt` finds it when more is known.
    std::size_t attack(int rows)
    {
        add(ForeignAttack{rows, never, std::nullopt});
        return m_steps.size() - 1;
    }
    ForeignAttack& attackAt(std::size_t i) { return std::get<ForeignAttack>(m_steps[i].what); }

    void waiting(int rows)
    {
        if (std::exchange(m_waiting, rows) != rows)
            add(ForeignWaiting{rows});
    }

    void rise(int hole) { add(ForeignRise{hole}); }

    std::vector<ForeignStep> take() { return std::exchange(m_steps, {}); }

private:
    template <class What>
    void add(What what)
    {
        m_steps.emplace_back().at = m_now;
        m_steps.back().what.emplace<What>(std::move(what));
    }

    std::vector<ForeignStep> m_steps;
    std::optional<Cells> m_shown;
    std::optional<Cells> m_shownBefore;
    Time m_now{};
    int m_keys = 0;
    int m_waiting = 0;
};

} // namespace luofang
