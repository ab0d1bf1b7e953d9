#pragma once

#include "core/rules/randomizer.h"
#include "core/rules/scoring.h"
#include "garbage_queue.h"
#include "input.h"

#include <type_traits>

namespace luofang {

enum class Phase : std::uint8_t { Countdown, Falling, Clearing, Entry, Over };

/// A piece in the preview.
struct Upcoming {
    PieceType type = PieceType::I;
    Rotation rotation = Rotation::Spawn;
};

/// The pieces that the player sees coming, and no more.
struct Preview {
    std::array<Upcoming, Abilities::maxPreviews + 1> pieces{};
    int size = 0;

    [[nodiscard]] const Upcoming* begin() const { return pieces.data(); }
    [[nodiscard]] const Upcoming* end() const { return pieces.data() + size; }
};

/// The figures of a game.
struct Stats {
    static constexpr int linesPerSplit = 10;

    std::int64_t score = 0;
    int lines = 0;
    int level = 0;
    int lowestLevel = 0; ///< the lowest at which the game was played
    int pieces = 0;
    int keys = 0; ///< presses
    int attack = 0;
    int sent = 0; ///< what cancelling left of it
    int garbageCleared = 0;
    int quads = 0;
    int spins = 0; ///< T-spins that cleared lines
    int perfectClears = 0;
    int longestCombo = 0;
    int checkpointsPassed = 0;
    bool assisted = false;
    std::array<Time, 10> splits{};   ///< when each ten lines were reached; zero until then
    std::array<Time, 10> sections{}; ///< the same for each section, where pieces raise the level
    std::array<int, pieceTypeCount> dealt{}; ///< how many of each piece have come into play
    int drought = 0;                         ///< pieces dealt since the last I
    int longestDrought = 0;
    int burn = 0; ///< lines cleared since the last quad
};

/// The stretch of play after a game that has earned the top grade. Nothing in it counts.
struct ClosingRoll {
    static constexpr int frames = 2968;

    Time from = never;
    Time until = never;
    Stats result; ///< the figures as it began

    [[nodiscard]] bool hasBegun() const { return from != never; }
};

/// What is known of the piece in play.
struct PieceTrack {
    Time enteredAt{};
    Spin spin = Spin::None; ///< what locking here would score
    int lowestRow = 0;
    int resets = 0;
    int presses = 0;
    int softRows = 0; ///< those that the scoring counts
    bool softDropped = false;
};

/// Auto-shift, soft drop, gravity and lock delay under continuous time.
struct MotionTimers {
    int direction = 0; ///< -1, 0 or 1
    bool charged = false;
    Time shiftAt = never;
    bool softActive = false;
    int softSteps = 0;
    Time softAt = never;
    Time fallAt = never;
    Time lockAt = never;
    Time lockLeft{};
    Time guardUntil = Time::min();
};

/// The same under frame-based rules.
struct FrameCounters {
    std::int64_t frame = 0;
    int das = 0;
    bool softActive = false;
    int softSteps = 0;
    Time softWait{};
    Time fallen{};
    Time grounded{};
    int hang = 0;
};

/// All that changes in a game. A copy is a snapshot.
struct GameState {
    Time now{};
    Phase phase = Phase::Countdown;
    Time phaseEndsAt{};                   ///< of the countdown, the line clear or the entry delay
    Outcome outcome = Outcome::ToppedOut; ///< once the phase is `Over`

    Board board;
    RowSet clearedRows =
        0;       ///< gone from the board already; a view shows their gap while `Clearing`
    Piece piece; ///< in play while `Falling`; else the last one
    std::optional<PieceType> hold;
    bool holdUsed = false;
    Preview preview;
    int dealt = 0; ///< of the setup's own queue
    Randomizer randomizer;
    Random stateRandom; ///< for pieces that spawn in a random state
    Random holeRandom;

    GarbageQueue garbage;
    int garbageToCome = 0; ///< of a dig
    int lastHole = 0;
    std::optional<Seat> lastAttacker;
    Time tideAt = never; ///< when the mode's next row rises
    Time tideEvery{};
    bool scripted = false; ///< see script.h

    Streak streak;
    int comboLines = 0;
    int nextRiseAt = 0; ///< lines or seconds
    Stats stats;
    ClosingRoll roll;

    Handling handling;
    KeySet held;
    KeySet pressed; ///< and not yet acted on
    PieceTrack track;
    MotionTimers timers;
    FrameCounters frameCounters;
};

static_assert(std::is_trivially_copyable_v<GameState>);

} // namespace luofang
