#pragma once

#include "tetrio_options.h"

namespace luofang::tetrio {

inline constexpr Time frameTime = Time{std::chrono::seconds{1}} / 60;

struct KeyEvent {
    std::optional<ForeignKey> key; ///< any other key only lets time pass
    double subframe = 0;
    bool isDown = false;
    bool isHoisted = false; ///< held through the countdown
};

/// An opponent's attack on its way in.
struct PacketEvent {
    int id = 0;
    int rows = 0;
    std::optional<int> acknowledged; ///< the last of our attacks that the sender had seen
    std::optional<int> column;
};

/// The server's word that a packet may ripen.
struct ConfirmEvent {
    int id = 0;
};

struct ScriptEvent {
    int frame = 0;
    std::variant<KeyEvent, PacketEvent, ConfirmEvent> what;
};

/// All that one player's game is played again from. Frames never go back or past the last.
struct Script {
    Options options;
    std::vector<ScriptEvent> events;
    int lastFrame = 0;
    ForeignEnding ending = ForeignEnding::Left;
};

/// The work that a file may still cause, in units of about one test of whether a piece fits.
class WorkBudget {
public:
    explicit WorkBudget(std::int64_t units) : m_left(units) {}

    void spend(std::size_t units) { m_left -= static_cast<std::int64_t>(units); }
    [[nodiscard]] bool isSpent() const { return m_left < 0; }

private:
    std::int64_t m_left;
};

} // namespace luofang::tetrio
