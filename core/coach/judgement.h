#pragma once

// What the coach says of one placement.

#include "core/rules/scoring.h"

#include <optional>
#include <string>
#include <vector>

namespace luofang {

/// The five grades, from the top.
enum class Verdict : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };
inline constexpr std::array allVerdicts{Verdict::Best, Verdict::Good, Verdict::Inaccuracy,
                                        Verdict::Mistake, Verdict::Blunder};

/// Whether a move counts as found, as in a drill.
constexpr bool isSound(Verdict verdict)
{
    return verdict <= Verdict::Good;
}
constexpr bool isMistake(Verdict verdict)
{
    return verdict >= Verdict::Mistake;
}

/// A piece put down, and what that achieved.
struct Ply {
    PieceType type = PieceType::I;
    Cells cells{};
    bool afterHold = false;
    Clear clear;

    friend bool operator==(const Ply&, const Ply&) = default;
};

/// What sets a move apart from the better one.
enum class Flaw : std::uint8_t {
    None,
    ToppedOut,
    CoveredHole,
    BuriedHole, ///< piled on cells that must be cleared to open a hole
    BlockedWell,
    NoPlaceForNext,
    MissedPerfectClear,
    MissedQuad,
    MissedSpin,
    SpoiledSpin, ///< ruined a T-spin slot
    BrokeBackToBack,
    MissedClear,
    SmallClear, ///< spent rows that were worth more later
    StackedHigh,
    DeepGap, ///< left a further shaft that only an I fills
    RoughSurface,
    WrongPiece, ///< the other side of the hold fitted better
    WeakFollowUp,
};

struct Reason {
    Flaw flaw = Flaw::None;
    int count = 0;                  ///< holes, lines, rows or a column from 1, as the flaw has it
    PieceType piece = PieceType::I; ///< for `NoPlaceForNext` and `WrongPiece`
    std::vector<Point> cells;       ///< to point at, on the board before any line clears

    friend bool operator==(const Reason&, const Reason&) = default;
};

/// What a line of play achieves.
struct Prize {
    enum class Kind : std::uint8_t { None, OpenHole, Combo, Quad, Spin, PerfectClear };

    Kind kind = Kind::None;
    int ply = 0;   ///< the index in the line of the piece that completes it
    int count = 0; ///< the lines of a spin, the length of a combo, or a hole's column from 1

    explicit operator bool() const { return kind != Kind::None; }
    friend bool operator==(const Prize&, const Prize&) = default;
};

/// How a move stands to an opener of the book.
struct BookNote {
    std::string opener; ///< its id
    /// For the move that leaves the opener, what the book places instead.
    std::optional<Ply> wanted;

    [[nodiscard]] bool isFollowed() const { return !wanted; }
    friend bool operator==(const BookNote&, const BookNote&) = default;
};

struct Judgement {
    Verdict verdict = Verdict::Best;
    double loss = 0;   ///< 0 to 100: about 20 for a needless hole
    double health = 0; ///< 0 (lost) to 100: the position after the move
    Ply played;
    /// The best move and its follow-up, which is the player's own if their plan was as good as any.
    /// Never empty.
    std::vector<Ply> line;
    Reason reason;
    Prize prize;      ///< of `line`; for a move that is not sound, one that the move gave up
    double merit = 0; ///< above 0 for a move that deserves praise
    std::optional<BookNote> book;

    [[nodiscard]] const Ply& best() const { return line.front(); }
    friend bool operator==(const Judgement&, const Judgement&) = default;
};

} // namespace luofang
