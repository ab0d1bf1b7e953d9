#pragma once

#include "core/coach/judgement.h"
#include "core/engine/engine_version.h"
#include "core/engine/placement.h"
#include "core/game/game.h"

namespace luofang {

class Book;

/// A position from a game, to be tried again.
struct Drill {
    static constexpr int mostIncoming = 40;

    /// Starts at the position, without a countdown, at the level and with the aim of the game.
    Setup setup;
    int incoming = 0; ///< garbage rows that were waiting

    // What the player did at the time.
    Cells played{};
    Verdict verdict = Verdict::Best;
    Flaw flaw = Flaw::None;

    int engine = engineVersion; ///< that gave the verdict
    std::string mode;           ///< the id of the game's mode; empty if it is not known

    /// The game at the start of the turn, and what the coach said of the move made there.
    static Drill of(const Game& turn, const Judgement& judgement);
    /// A game that stands at the position.
    [[nodiscard]] Game game() const;
    /// Whether it has the board and the pieces of this turn.
    [[nodiscard]] bool startsAs(const Game& turn) const;

    friend bool operator==(const Drill&, const Drill&) = default;
};

/// Grades a new attempt as the review would have, had the game ended with it. It takes a few
/// hundredths of a second.
Judgement judgeAttempt(const Drill& drill, const Placement& placement, const Book& book);

} // namespace luofang
