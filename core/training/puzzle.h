#pragma once

#include "core/base/result.h"
#include "core/formats/fumen/fumen_page.h"
#include "goal.h"
#include "guide.h"

namespace luofang {

/// A board, a few pieces and a goal, played under the modern rules without gravity.
struct Puzzle {
    QString id;
    QString title; ///< English, for `dataText`
    QString tip;   ///< likewise; it may name keys, such as `{hard}`; see `moveNames`
    Position position;
    bool canHold = false;
    Goal goal;
    std::vector<Key> solution; ///< taps, but `Down` goes all the way down

    [[nodiscard]] Setup setup() const;
    /// Where the solution puts each piece.
    [[nodiscard]] Guide guide() const;
};

struct Chapter {
    QString title;       ///< English, for `dataText`
    bool guided = false; ///< the tip and the solution's outlines show from the start
    std::vector<Puzzle> puzzles;
};

/// How many taps one key of a solution takes in this game.
int tapsFor(Key key, const Game& game);
void playSolutionKey(Game& game, Key key, Events* events);

Result<Chapter> parseChapter(const QByteArray& json);

/// The built-in ones, read on first use.
const Chapter& tutorialChapter();
const std::vector<Chapter>& puzzleChapters();

/// The puzzle that a page with a quiz comment sets. The goal is what the pages after it achieve.
/// Without any, it is a perfect clear if the cells add up to one, or else to place every piece.
std::optional<Puzzle> quizPuzzle(const FumenPages& pages, std::size_t index);

} // namespace luofang
