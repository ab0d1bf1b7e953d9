#pragma once

#include "core/base/game_time.h"
#include "core/field/piece.h"
#include "core/field/spin.h"

#include <variant>
#include <vector>

namespace luofang {

enum class ForeignKicks : std::uint8_t { Srs, SrsPlus };
enum class ForeignKind : std::uint8_t { Sprint, Timed, Duel, Other };
enum class ForeignEnding : std::uint8_t { ToppedOut, Finished, Won, Left };

/// Which spins count. A piece is stuck if it can move in none of the four directions.
struct ForeignSpins {
    Spin cornersOfT = Spin::Full; ///< the most that a T can get by its corners
    Spin stuckT = Spin::None;     ///< if its corners give nothing
    Spin stuckOthers = Spin::None;

    friend bool operator==(const ForeignSpins&, const ForeignSpins&) = default;
};

enum class ForeignKey : std::uint8_t {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Clockwise,
    Half,
    Anticlockwise,
    Hold,
};

/// The piece in play changed places with the held one, or else with the next of the sequence.
struct ForeignHold {};

/// The piece in play appeared or moved. A piece that has no room to appear has no such step.
struct ForeignMove {
    PieceType type = PieceType::I;
    Cells cells{};
};

/// The piece locked, and the rows that were then full went.
struct ForeignLock {
    PieceType type = PieceType::I;
    Cells cells{}; ///< before the clear
    Spin spin = Spin::None;
    int lines = 0;
    int attack = 0; ///< before cancelling
    int sent = 0;
    std::int64_t score = 0; ///< of the game so far
    int keys = 0;           ///< pressed since the lock before
};

/// An attack joined the waiting rows. One that vanished by crossing one of ours has no step.
struct ForeignAttack {
    int rows = 0;
    Time ripeAt = never;     ///< from when it may rise, if it was ever confirmed
    std::optional<int> hole; ///< of its first row to rise, if any did
};

/// How many rows wait now, ripe or not.
struct ForeignWaiting {
    int rows = 0;
};

/// A row with one hole entered at the bottom, and the topmost hidden row was lost. Games with
/// solid rows or wider holes are refused by the readers.
struct ForeignRise {
    int hole = 0;
};

struct ForeignStep {
    Time at{};
    std::variant<ForeignHold, ForeignMove, ForeignLock, ForeignAttack, ForeignWaiting, ForeignRise>
        what;
};

struct ForeignTotals {
    std::int64_t pieces = 0;
    std::int64_t lines = 0;
    std::int64_t attack = 0; ///< before cancelling
    std::int64_t sent = 0;
    std::int64_t score = 0;
    std::int64_t holds = 0;
};

/// What happened on one board of another game, whichever that was. The board starts empty, and
/// only locks and rises change it.
struct ForeignGame {
    int width = 10;
    int height = 20; ///< visible
    int hiddenRows = 20;
    int previews = 5;
    bool hasHold = true;
    bool hasHalfTurns = true;
    ForeignSpins spins;
    ForeignKicks kicks = ForeignKicks::Srs;
    bool hasLeagueRules = false; ///< today's, in all but gravity

    ForeignKind kind = ForeignKind::Other;
    int goalLines = 0; ///< of a sprint

    std::vector<PieceType> sequence; ///< as dealt, up to the last preview shown
    std::vector<ForeignStep> steps;  ///< in order, also within one instant
    ForeignEnding ending = ForeignEnding::Left;
    Time end{}; ///< no step is later
    ForeignTotals totals;
};

} // namespace luofang
