#pragma once

// Finesse: placing a piece with the fewest presses of the shift and turn keys.

#include "core/game/recording.h"

namespace luofang {

/// One press: a tap, or a shift key held until the piece stops. Either costs one.
struct Stroke {
    Key key = Key::Left;
    bool toWall = false;

    friend bool operator==(const Stroke&, const Stroke&) = default;
};
using Strokes = std::vector<Stroke>;

/// Players who leave the 180 degree key alone are not measured against it.
enum class HalfTurnKey : std::uint8_t { Unused, Used };

/// A place that a straight drop reaches on an empty board, and the fewest presses that get there.
struct FinesseTarget {
    Piece piece;
    Cells cells{};
    Strokes keys;
};

/// Every such place for a piece, once for each set of cells.
std::vector<FinesseTarget> finesseTargets(const Rules& rules, PieceType type,
                                          Rotation state = Rotation::Spawn,
                                          HalfTurnKey half = HalfTurnKey::Unused);

/// The fewest presses that bring a piece from where it entered to above `target`. That is the
/// open-field minimum, unless the stack is in its way at a gravity of one row in `rowTime`.
/// Nothing if no straight drop ends there.
std::optional<Strokes> shortestKeys(const Rules& rules, const Board& board, const Piece& entered,
                                    const Cells& target, HalfTurnKey half = HalfTurnKey::Unused,
                                    Time rowTime = never);

/// How one piece was keyed.
struct Finesse {
    bool judged = false; ///< tucks and spins are not
    int presses = 0;
    Strokes shortest;

    /// The presses beyond the fewest.
    [[nodiscard]] int faults() const
    {
        return judged ? std::max(0, presses - static_cast<int>(shortest.size())) : 0;
    }
    friend bool operator==(const Finesse&, const Finesse&) = default;
};

/// Counts the finesse faults of a game as it is played.
class FinesseCounter {
public:
    /// Starts from zero at this game's present piece.
    explicit FinesseCounter(const Game& game);
    /// Starts with the counts of a game so far, to go on with it.
    explicit FinesseCounter(const Recording& recording);

    /// Takes each event in order, with the game as it stands after the call that raised it.
    void add(const Event& event, const Game& game);

    [[nodiscard]] int faults() const { return m_faults; }

    /// The piece that locked last.
    [[nodiscard]] const Finesse& last() const { return m_last; }

private:
    void enter(const Piece& piece, const Game& game);
    void lock(const Event& event, const Rules& rules);

    Board m_board;
    Piece m_entered;
    Rotation m_rotation = Rotation::Spawn;
    Time m_rowTime = never;
    HalfTurnKey m_half = HalfTurnKey::Unused;
    Finesse m_last;
    int m_faults = 0;
};

} // namespace luofang
