#pragma once

#include "core/match/match.h"

#include <QStringList>

namespace luofang::test {

/// A solo game that a test plays in the words of `luofang-cli play`.
class ScriptedGame {
public:
    explicit ScriptedGame(const Setup& setup);
    ScriptedGame(const QString& rules, const QString& queue, const QString& board = {},
                 std::optional<int> level = {});

    ScriptedGame& play(const QString& moves);
    /// Lets this many frames pass.
    ScriptedGame& frames(int count);

    [[nodiscard]] const Game& game() const { return match.game(); }
    [[nodiscard]] const Stats& stats() const { return game().stats(); }
    /// The locked cells, as rows split by `/`.
    [[nodiscard]] QString board() const;
    /// The piece in play as `x,y x,y x,y x,y`; empty if there is none.
    [[nodiscard]] QString cells() const;
    /// The leftmost column and the lowest row of the piece in play.
    [[nodiscard]] int column() const;
    [[nodiscard]] int row() const;
    [[nodiscard]] Lock lastLock() const;

    SeatEvents events;
    Match match;
};

Setup setupOf(const QString& rules, const QString& queue, const QString& board = {},
              std::optional<int> level = {});

/// Inputs of a player who hits keys at random, with now and then a change of speed or handling, or
/// some garbage.
std::vector<Input> randomInputs(std::uint64_t seed, int count);

/// The game that these inputs make.
Recording recordingOf(const Setup& setup, const std::vector<Input>& inputs);

} // namespace luofang::test
