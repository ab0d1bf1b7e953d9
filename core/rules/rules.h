#pragma once

// A rule set as data. docs/formats.md describes each field as it stands in a rule file.

#include "core/base/game_time.h"
#include "core/field/rotation.h"
#include "randomizer.h"
#include "versus_rules.h"

#include <optional>
#include <string>
#include <vector>

namespace luofang {

struct FieldSize {
    int width = 10;
    int height = 20; ///< visible rows
    int hiddenRows = 20;

    [[nodiscard]] Board emptyBoard() const { return {width, height + hiddenRows}; }
    friend bool operator==(const FieldSize&, const FieldSize&) = default;
};

/// What the player may do and see.
struct Abilities {
    int previews = 5;
    bool hold = true;
    bool hardDrop = true;
    bool anticlockwise = true;
    bool halfTurn = true;
    bool ghost = true;
    int ghostBelowLevel = 0; ///< 0: at every level

    static constexpr int maxPreviews = 6;
    friend bool operator==(const Abilities&, const Abilities&) = default;
};

struct SpawnRules {
    bool randomState = false;
    bool dropsOneRow = true;

    friend bool operator==(const SpawnRules&, const SpawnRules&) = default;
};

/// From `level` on, a piece falls `rows` rows in the time `every`. No time at all means at once.
struct GravityStep {
    int level = 0;
    int rows = 1;
    Time every{};

    [[nodiscard]] Time rowTime() const { return every / rows; }
    friend bool operator==(const GravityStep&, const GravityStep&) = default;
};

struct SoftDropRules {
    /// The waits between rows while the key is held; the last repeats. None: the player's factor.
    std::vector<Time> steps;
    bool startsAtOnce = true;
    bool locks = false;
    bool carriesOver = true; ///< a held key goes on with the next piece
    bool restartsGravity = true;

    friend bool operator==(const SoftDropRules&, const SoftDropRules&) = default;
};

enum class LockStyle : std::uint8_t {
    OnStep,    ///< on the gravity step that finds the piece unable to fall
    MoveReset, ///< after a delay that shifts and turns restart
    FallReset, ///< after a delay that only falling restarts
};

struct LockRules {
    LockStyle style = LockStyle::MoveReset;
    Time delay = Millis{500};
    int resets = 15; ///< 0: unlimited

    friend bool operator==(const LockRules&, const LockRules&) = default;
};

/// The wait for the next piece after one locks with its origin on `row` or above.
struct EntryStep {
    int row = 0;
    Time delay{};

    friend bool operator==(const EntryStep&, const EntryStep&) = default;
};

struct Delays {
    std::vector<EntryStep> entry;
    Time lineClear{};

    friend bool operator==(const Delays&, const Delays&) = default;
};

/// Rules that read the keys once a frame, and bring their own handling. Counts are in frames.
struct FrameRules {
    Time length = Time{std::chrono::seconds{1}} / 60;
    int das = 15;
    int arr = 1;
    bool wallCharge = false;     ///< a blocked shift charges auto-shift fully
    bool chargesInEntry = false; ///< auto-shift charges during the entry delay
    bool oneWayAtATime = false;  ///< Down stops shifting, and a direction cancels soft drop
    bool turnsFirst = false;     ///< a frame turns before it shifts
    bool initialTurn = false;
    bool fallsOnSpawn = false;
    int firstPieceHang = 0;
    int clearBeat = 0; ///< a line clear first waits for a frame that is a multiple of this

    friend bool operator==(const FrameRules&, const FrameRules&) = default;
};

/// How a game is lost. Locking over the stack, or garbage pushing it out, always loses.
struct TopOutRules {
    bool blockOut = true;
    bool lockOut = true;
    int deadRow = 0;     ///< counted from 1 at the top: a block left there loses. 0: none
    bool clutch = false; ///< after a line clear, a blocked piece enters higher up

    friend bool operator==(const TopOutRules&, const TopOutRules&) = default;
};

enum class LevelStyle : std::uint8_t {
    Fixed,
    Lines,   ///< one level every `step` lines
    Pieces,  ///< one for each piece and line; only a line passes a multiple of `step`; `last` wins
    Seconds, ///< as `Lines`, by the clock; it also holds in versus, whose speed is otherwise fixed
};

/// The level is also the speed: the slider runs from `lowest` to `highestStart`.
struct LevelRules {
    LevelStyle style = LevelStyle::Lines;
    int start = 1;
    int lowest = 1;
    int highestStart = 20;
    int last = 999;
    int step = 10;
    std::vector<int> firstRise; ///< lines or seconds, by start level from `lowest`; none: `step`

    /// How far one notch of the speed slider moves the level.
    [[nodiscard]] int notch() const { return style == LevelStyle::Pieces ? step : 1; }
    friend bool operator==(const LevelRules&, const LevelRules&) = default;
};

enum class ScoreStyle : std::uint8_t {
    Flat,        ///< the tables as they stand
    LevelBefore, ///< the tables times the level before the clear
    LevelAfter,  ///< the tables times one more than the level after the clear
    Arcade,      ///< (ceil((level + lines) / 4) + soft) x lines x combo x bravo
};

/// Points. The tables go by lines cleared, from 0.
struct ScoreRules {
    using Table = std::array<int, 5>;

    ScoreStyle style = ScoreStyle::Flat;
    bool spins = false;    ///< T-spins are recognised
    bool allSpins = false; ///< and any piece that a turn leaves stuck is a mini spin
    Table lines{};
    Table miniSpin{};
    Table fullSpin{};
    Table perfectClear{};
    int perfectBackToBackQuad = 0;
    int backToBackPercent = 100;
    int combo = 0;
    int softDropRow = 0;
    int hardDropRow = 0;
    bool softDropPaysAtLock = false; ///< only for the unbroken hold that ends in the lock
    int limit = 0;                   ///< 0: none

    friend bool operator==(const ScoreRules&, const ScoreRules&) = default;
};

struct Grade {
    std::string name;
    int score = 0;

    friend bool operator==(const Grade&, const Grade&) = default;
};

/// On reaching `level` the player must have `score`, within `time`.
struct Checkpoint {
    int level = 0;
    int score = 0;
    Time time{};

    friend bool operator==(const Checkpoint&, const Checkpoint&) = default;
};

struct GradeRules {
    std::vector<Grade> ladder; ///< by rising score; none: the rules have no grades
    std::string top;           ///< the grade for passing every checkpoint
    std::vector<Checkpoint> checkpoints;

    friend bool operator==(const GradeRules&, const GradeRules&) = default;
};

struct Rules {
    std::string id;
    std::string name; ///< shown for a player's own rules; the interface names the built-in ones
    FieldSize field;
    RotationKind rotation = RotationKind::Srs;
    RandomizerKind randomizer = RandomizerKind::Bag;
    Abilities can;
    SpawnRules spawn;
    std::vector<GravityStep> gravity{{0, 1, Millis{1000}}};
    SoftDropRules softDrop;
    LockRules lock;
    Delays delays;
    std::optional<FrameRules> frames; ///< none: time is continuous and handling is the player's
    TopOutRules topOut;
    LevelRules levels;
    ScoreRules scoring;
    GradeRules grades;
    AttackRules attack;
    GarbageRules garbage;
    Targeting targeting = Targeting::Random;

    [[nodiscard]] const RotationSystem& system() const { return rotationSystem(rotation); }
    [[nodiscard]] const GravityStep& gravityAt(int level) const;
    [[nodiscard]] Time entryDelay(int lockRow) const;
    [[nodiscard]] bool allows(TurnDirection turn) const;
    [[nodiscard]] bool showsGhost(int level) const;
    /// Whether cells that lock above the well are lost, as on the console: its pieces may stick out
    /// there, and it neither blocks out nor locks out.
    [[nodiscard]] bool losesHiddenCells() const;
    /// Where a piece appears, before `spawn.dropsOneRow`.
    [[nodiscard]] Piece spawned(PieceType type, Rotation state = Rotation::Spawn) const;

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// The fewest hidden rows in which every piece can appear.
int hiddenRowsNeeded(const Rules& rules);

} // namespace luofang
