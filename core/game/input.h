#pragma once

#include "core/base/game_time.h"
#include "core/field/piece.h"

#include <optional>
#include <vector>

namespace luofang {

/// A board's place in a match, from 0.
using Seat = int;
inline constexpr int mostSeats = 8;

/// The keys of a game. Replay files store these numbers, as they do the other enums here.
enum class Key : std::uint8_t { Left, Right, Down, Clockwise, Anticlockwise, Half, Hold, HardDrop };

inline constexpr std::array allKeys{Key::Left,          Key::Right, Key::Down, Key::Clockwise,
                                    Key::Anticlockwise, Key::Half,  Key::Hold, Key::HardDrop};

/// Of several that are down, the first counts.
inline constexpr std::array turnKeys{Key::Clockwise, Key::Anticlockwise, Key::Half};

constexpr std::optional<TurnDirection> turnOf(Key key)
{
    switch (key) {
    case Key::Clockwise: return TurnDirection::Clockwise;
    case Key::Anticlockwise: return TurnDirection::Anticlockwise;
    case Key::Half: return TurnDirection::Half;
    default: return std::nullopt;
    }
}

class KeySet {
public:
    [[nodiscard]] constexpr bool has(Key key) const { return (m_bits & bit(key)) != 0; }
    constexpr void add(Key key) { m_bits |= bit(key); }
    constexpr void remove(Key key) { m_bits &= ~bit(key); }
    friend constexpr bool operator==(KeySet, KeySet) = default;

private:
    static constexpr unsigned bit(Key key) { return 1U << indexOf(key); }
    unsigned m_bits = 0;
};

/// Which keys act on a piece as it enters.
enum class InitialAction : std::uint8_t {
    Off,
    Tapped, ///< those pressed while no piece was in play
    Held,   ///< those, and any that is still down
};

/// The player's own feel. Frame-based rules ignore it.
struct Handling {
    Millis das{167};
    Millis arr{33};          ///< 0: straight to the wall
    int softDropFactor = 20; ///< 0: straight to the floor
    Millis dasCut{0};        ///< auto-shift rests this long after a turn or a new piece
    InitialAction initialTurn = InitialAction::Off;
    InitialAction initialHold = InitialAction::Off;
    Millis dropGuard{0}; ///< hard drop is ignored this long after a piece locks by itself

    static constexpr Millis maxDelay{1000};
    static constexpr int maxSoftDropFactor = 100;
    friend bool operator==(const Handling&, const Handling&) = default;
};

/// How a game ended.
enum class Outcome : std::uint8_t {
    ToppedOut,
    Finished, ///< reached its goal, its time limit or the end of its pieces
    Won,      ///< outlasted its opponents
    Resigned, ///< given up, or forfeited
};

enum class InputKind : std::uint8_t {
    Press,   ///< value: a `Key`
    Release, ///< value: a `Key`
    Speed,   ///< value: the level to go on at
    Garbage, ///< value: rows from no seat, for which the game draws a hole
    Assist,  ///< the player took a hint
    End,     ///< value: an `Outcome`
    // One for each field of `Handling`:
    Das,
    Arr,
    SoftDropFactor,
    DasCut,
    InitialTurn,
    InitialHold,
    DropGuard,
    Attack, ///< value: an `Attack`
    // For a scripted game, see script.h:
    Pose,
    Place,
    Rise,     ///< value: the hole of a row that rises now
    Waiting,  ///< value: how many of the waiting rows are left
    Score,    ///< value: the score so far
    Swap,     ///< a hold, however many the turn has had
    TakeOver, ///< someone else plays on; any script ends, and the rules hold from here
};

/// Garbage on its way from one board to another.
struct Attack {
    Seat from = 0;
    int rows = 0;
    int hole = 0;   ///< of all its rows; one whose hole moves is sent as several
    Millis delay{}; ///< from its arrival until it may rise

    static constexpr int mostRows = 63;
    static constexpr Millis longestDelay{16'000};
    friend bool operator==(const Attack&, const Attack&) = default;
};

/// Something that happens to a game from outside. A game is a pure function of these and its setup.
struct Input {
    Time at{};
    InputKind kind = InputKind::Press;
    int value = 0;

    static constexpr Input press(Time at, Key key)
    {
        return {at, InputKind::Press, static_cast<int>(key)};
    }
    static constexpr Input release(Time at, Key key)
    {
        return {at, InputKind::Release, static_cast<int>(key)};
    }
    static constexpr Input end(Time at, Outcome outcome)
    {
        return {at, InputKind::End, static_cast<int>(outcome)};
    }
    static Input of(Time at, const Attack& attack);
    [[nodiscard]] Attack attack() const;

    /// Whether the value is one that the kind takes. A game ignores any other.
    [[nodiscard]] bool isValid() const;
    friend bool operator==(const Input&, const Input&) = default;
};

/// The inputs that turn one handling into another.
std::vector<Input> handlingChanges(Time at, const Handling& from, const Handling& to);

/// Carries out one of those inputs, and ignores any other.
void changeHandling(Handling& handling, const Input& input);

} // namespace luofang
