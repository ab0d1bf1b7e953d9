#include "tetrio_shifter.h"

#include <algorithm>
#include <cmath>

namespace luofang::tetrio {

void Shifter::press(int direction, bool isHoisted)
{
    side(direction) = {true, isHoisted ? m_handling.das - m_handling.dcd : 0, m_handling.arr};
    m_last = direction;
}

void Shifter::release(int direction)
{
    side(direction).isHeld = false;
    side(direction).charge = 0;
    Side& other = side(-direction);
    if (other.isHeld)
        m_last = -direction;
    if (m_handling.cancel) {
        other.charge = 0;
        other.repeat = m_handling.arr;
    }
}

void Shifter::cut()
{
    if (m_handling.dcd <= 0)
        return;
    for (Side& each : m_sides) {
        each.charge = std::min(each.charge, m_handling.das - m_handling.dcd);
        each.repeat = m_handling.arr;
    }
}

int Shifter::slide(double frames, int width)
{
    Side& active = side(m_last);
    if (!active.isHeld)
        return 0;
    const double spare = std::max(0.0, frames - std::max(0.0, m_handling.das - active.charge));
    active.charge = std::min(m_handling.das, active.charge + frames);
    if (active.charge < m_handling.das)
        return 0;
    active.repeat += spare;
    if (active.repeat < m_handling.arr)
        return 0;
    const double shifts = m_handling.arr == 0 ? width : std::floor(active.repeat / m_handling.arr);
    active.repeat -= m_handling.arr * shifts;
    return shifts < width ? static_cast<int>(shifts) : width;
}

} // namespace luofang::tetrio
