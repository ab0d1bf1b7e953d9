#pragma once

#include "core/formats/foreign/foreign_game.h"

namespace luofang::tetrio {

enum class Initial : std::uint8_t { Off, Tap, Hold };
enum class BagType : std::uint8_t { Seven, Fourteen, Mayhem };
enum class ComboTable : std::uint8_t { Multiplier, Classic, Modern, None };
enum class Blocking : std::uint8_t { Combo, Limited, None };

/// The rules changed twice while the engine's version stayed at 19.
enum class Era : std::uint8_t {
    Current,
    BeforeMay2025,      ///< a cancelled packet draws no new hole
    BeforeFebruary2025, ///< and the opener phase is a piece shorter
};

inline constexpr double infiniteSoftDrop = 41;

/// A player's own settings. Times are in frames.
struct HandlingOptions {
    double das = 10;
    double arr = 2;
    double dcd = 0;
    double sdf = 6;
    bool safeLock = false;
    bool cancel = false;
    bool may20g = true;
    Initial initialTurn = Initial::Tap;
    Initial initialHold = Initial::Tap;
};

struct LevelOptions {
    bool enabled = false;
    int first = 1;
    double speed = 1;
    bool isStatic = false;
    int staticLines = 10;
    double gravityBase = 0.8;
    double gravitySpeed = 0.007;
};

struct AttackOptions {
    bool enabled = false;
    ComboTable comboTable = ComboTable::Multiplier;
    bool roundsByChance = false;
    bool chaining = false;
    bool charging = false;
    int chargeAt = 4;
    int chargeBase = 0;
    int allClearRows = 10;
    int allClearGain = 0;
    bool allClearAdds = true;
    bool specialBonus = false;
    double multiplier = 1;
    double increase = 0; ///< of the multiplier, a second
    int margin = 0;      ///< the frame after which it grows

    friend bool operator==(const AttackOptions&, const AttackOptions&) = default;
};

struct GarbageOptions {
    int openerPhase = 0;
    int speed = 20;
    double cap = 8;
    double capMax = 40;
    bool isContinuous = false;
    int dripDelay = 5;
    int dripBump = 12;
    Blocking blocking = Blocking::Combo;
    bool cancelsCrossing = true;
    double messinessChange = 1;
    double messinessInner = 0;

    friend bool operator==(const GarbageOptions&, const GarbageOptions&) = default;
};

/// The options of one game, with the defaults that a file leaves out.
struct Options {
    int version = 19;
    Era era = Era::Current;
    std::int64_t seed = 0;
    int width = 10;
    int height = 20;
    int buffer = 20;
    int previews = 5;
    BagType bag = BagType::Seven;
    bool avoidsSzo = false;
    ForeignKicks kicks = ForeignKicks::SrsPlus;
    ForeignSpins spins;
    double gravity = 0.02;
    double gravityIncrease = 0;
    int gravityMargin = 0;
    bool gravityMay20g = true;
    double lockTime = 30;
    int lockResets = 15;
    bool hasHalfTurns = false;
    bool hasHardDrop = true;
    bool hasHold = true;
    bool infiniteHold = false;
    bool clutch = true;
    bool noLockOut = false;
    HandlingOptions handling;
    LevelOptions levels;
    AttackOptions attack;
    GarbageOptions garbage;

    /// Whether these are today's league rules, gravity apart.
    [[nodiscard]] bool areLeague() const;
};

} // namespace luofang::tetrio
