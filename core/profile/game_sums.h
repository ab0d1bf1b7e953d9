#pragma once

#include "core/coach/game_review.h"
#include "core/formats/replay_file.h"

namespace luofang {

inline constexpr std::size_t flawCount = indexOf(Flaw::WeakFollowUp) + 1;

/// All that a profile needs of one board of a game. Of a game that was played on from a replay it
/// covers what came after.
struct GameSums {
    enum class Ending : std::uint8_t { Undecided, Won, Lost };
    struct Habit {
        int moves = 0;
        float loss = 0;

        friend bool operator==(const Habit&, const Habit&) = default;
    };
    /// Three bags.
    static constexpr int openingPieces = 21;

    int inherited = 0; ///< pieces that someone else placed first
    int pieces = 0;    ///< a game without any does not count
    Time time{};
    bool isMatch = false;
    Ending ending = Ending::Undecided;
    int attack = 0;
    std::optional<int> openingAttack; ///< if the game lasted that long
    int piecesOverGarbage = 0;
    int garbageCleared = 0;

    // These come from the review.
    double accuracy = 0;
    int keyedPieces = 0; ///< whose finesse was judged
    int cleanPieces = 0; ///< of those
    std::array<Habit, flawCount> habits{};
    std::string opener;
    bool leftOpener = false;

    /// Plays the seat through.
    static GameSums ofPlay(const Replay& replay, int seat);
    /// Takes every move of the game.
    void takeReview(std::span<const ReviewedMove> moves);

    friend bool operator==(const GameSums&, const GameSums&) = default;
};

} // namespace luofang
