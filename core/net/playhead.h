#pragma once

#include "stream.h"

namespace luofang::net {

/// Shows a stream that arrives in bursts at an even pace. It waits where the stream ends, which
/// leaves it as far behind as the link needs, and hurries while too much lies before it.
class Playhead {
public:
    /// It keeps up to this much in hand.
    static constexpr Time reserve = Millis{250};

    explicit Playhead(const Setup& setup) : m_game(setup) {}

    /// Plays on for this much real time. The stream may have grown, or been cut short by a ruling.
    void play(const Stream& stream, Time elapsed, Events* events = nullptr);

    [[nodiscard]] const Game& game() const { return m_game; }

private:
    void playTo(const Stream& stream, Time time, Events* events);

    Game m_game;
    std::size_t m_played = 0; ///< of the inputs
};

} // namespace luofang::net
