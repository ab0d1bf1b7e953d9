#include "playhead.h"

#include <algorithm>

namespace luofang::net {

void Playhead::play(const Stream& stream, Time elapsed, Events* events)
{
    constexpr Time longestHurry = std::chrono::seconds{3};
    constexpr Millis easing{700};

    if (m_game.now() > stream.until) {
        *this = Playhead(m_game.setup());
        playTo(stream, stream.until, nullptr);
    }
    if (stream.until - m_game.now() > longestHurry)
        playTo(stream, stream.until - reserve, nullptr);
    const Time surplus = std::max(stream.until - m_game.now() - reserve, Time{});
    const Time step = elapsed + surplus * toMillis(elapsed) / easing.count();
    playTo(stream, std::min(m_game.now() + step, stream.until), events);
}

void Playhead::playTo(const Stream& stream, Time time, Events* events)
{
    for (; m_played < stream.inputs.size() && stream.inputs[m_played].at <= time; ++m_played)
        m_game.apply(stream.inputs[m_played], events);
    m_game.advanceTo(time, events);
}

} // namespace luofang::net
