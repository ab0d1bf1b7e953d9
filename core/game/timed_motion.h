#pragma once

#include "mechanics.h"

namespace luofang {

/// Moves the piece under continuous time: keys act at once, and the rest waits for deadlines that
/// follow from earlier ones. Ties go to entry, auto-shift, soft drop, gravity, then lock.
class TimedMotion {
public:
    explicit TimedMotion(Mechanics& mechanics)
        : m_mechanics(mechanics), m_rules(mechanics.setup().rules), m_state(mechanics.state()),
          m_timers(m_state.timers)
    {
    }

    static Time nextDeadline(const GameState& state);

    /// Runs the one deadline that is due now.
    void runDeadline();
    void press(Key key);
    void release(Key key);
    /// Takes in a change of speed or handling.
    void adjust();

private:
    [[nodiscard]] Time rowTime() const { return m_rules.gravityAt(m_state.stats.level).rowTime(); }
    [[nodiscard]] Time softWait() const;
    [[nodiscard]] bool hasGravity() const { return m_mechanics.hasGravity(); }
    [[nodiscard]] bool wantsInitial(Key key, InitialAction action) const;

    void enterPiece();
    void startPiece();
    void startShifting(int direction);
    void cutAutoShift();
    void turn(TurnDirection turn);
    void useReset();
    void softStep();
    void gravityStep();
    void lockByItself();
    void settle();
    bool autoShift();
    void setTimers();
    void stopTimers();

    Mechanics& m_mechanics;
    const Rules& m_rules;
    GameState& m_state;
    MotionTimers& m_timers;
};

} // namespace luofang
