#pragma once

#include "tetrio_options.h"

namespace luofang::tetrio {

/// The two sideways keys and their auto-repeat. A direction is -1 or 1.
class Shifter {
public:
    explicit Shifter(const HandlingOptions& handling) : m_handling(handling) {}

    void press(int direction, bool isHoisted);
    void release(int direction);
    /// Delays the repeat, so that a piece at a wall does not pass its speed on.
    void cut();
    /// Lets frames pass, and returns how many shifts fall due, at most `width`.
    int slide(double frames, int width);
    [[nodiscard]] int direction() const { return m_last; }

private:
    struct Side {
        bool isHeld = false;
        double charge = 0;
        double repeat = 0;
    };

    Side& side(int direction) { return m_sides[direction > 0 ? 1 : 0]; }

    HandlingOptions m_handling;
    std::array<Side, 2> m_sides;
    int m_last = -1;
};

} // namespace luofang::tetrio
