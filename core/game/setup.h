#pragma once

#include "core/rules/revision.h"
#include "core/rules/rules.h"
#include "core/rules/scoring.h"
#include "input.h"

#include <string>
#include <vector>

namespace luofang {

enum class Ranking : std::uint8_t {
    None,
    Score,     ///< highest first
    Time,      ///< fastest first, and only games that reached the goal
    Endurance, ///< longest first
};

constexpr bool isByTime(Ranking ranking)
{
    return ranking == Ranking::Time || ranking == Ranking::Endurance;
}

/// What good play means in a mode, for the bot and the coach.
enum class Aim : std::uint8_t { Score, Speed, Dig, Attack };

/// Garbage that rises on a timer, a row at a time.
struct Tide {
    Time every{};      ///< until the first row; zero for no tide
    int percent = 100; ///< of each wait, for the next
    Time shortest = Millis{100};

    friend bool operator==(const Tide&, const Tide&) = default;
};

/// What a game is played for. Zero switches a goal or a limit off.
struct Mode {
    std::string id = "marathon";
    int goalLines = 0;
    int garbageRows = 0; ///< rows to dig through; clearing the last finishes the game
    Time timeLimit{};
    Time countdown{};
    bool fixedSpeed = false;   ///< the rules' own start level throughout
    bool endless = false;      ///< topping out empties the well
    bool gravity = true;       ///< without it a piece neither falls nor locks by itself
    bool queueOnly = false;    ///< the game finishes when the position's pieces run out
    bool sharedPieces = false; ///< the seed alone decides the pieces, whatever the timing
    bool daily = false;        ///< the seed is the date, as the number YYYYMMDD
    Ranking ranking = Ranking::Score;
    Aim aim = Aim::Score;
    Tide tide;
    int messiness =
        100; ///< the chance in percent that the hole moves in a dig's or a tide's next row
    bool scripted = false; ///< another program's game: see script.h

    [[nodiscard]] bool isRankedByTime() const { return isByTime(ranking); }
    friend bool operator==(const Mode&, const Mode&) = default;
};

/// Where a game starts, if not on an empty board.
struct Position {
    std::optional<Board> board;   ///< of the size of the rules' `field.emptyBoard()`
    std::vector<PieceType> queue; ///< dealt first, in state 0; the first is the piece in play
    std::optional<PieceType> hold;
    Streak streak;
    int draws = 0; ///< pieces that the randomizer has already dealt

    friend bool operator==(const Position&, const Position&) = default;
};

/// Everything that is settled before a game starts.
struct Setup {
    Rules rules;
    Mode mode;
    std::uint64_t seed = 0;
    std::optional<int> startLevel; ///< none: the rules' own
    Handling handling;
    Position position;
    Revision revision = Revision::Latest;

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// A game finishes at these limits, so that every game fits in a replay file.
inline constexpr Time longestGame = std::chrono::hours{100};
inline constexpr int mostPieces = 1'000'000;

} // namespace luofang
