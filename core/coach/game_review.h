#pragma once

#include "finesse.h"
#include "judgement.h"
#include "turn.h"

#include <span>

namespace luofang {

class Book;

struct ReviewedMove {
    Judgement judgement;
    Finesse finesse;
    Time took{}; ///< from the piece's entry to its lock

    friend bool operator==(const ReviewedMove&, const ReviewedMove&) = default;
};

/// Moves are reviewed one by one, so in any order and on any thread.
ReviewedMove reviewMove(const Turns& turns, int move, const Book& book);

/// Whether the move follows an opener, or is the one that leaves it.
std::optional<BookNote> bookNoteFor(const Turns& turns, int move, const Book& book);

/// What a run of reviewed moves adds up to.
class ReviewSummary {
public:
    /// What a flaw cost in all.
    struct Habit {
        Flaw flaw = Flaw::None;
        int moves = 0;
        double loss = 0;
    };

    void add(const ReviewedMove& move);

    [[nodiscard]] int moves() const { return m_moves; }
    [[nodiscard]] int count(Verdict verdict) const { return m_counts[indexOf(verdict)]; }
    /// From 0 to 100. A game without moves has 100.
    [[nodiscard]] double accuracy() const { return m_moves > 0 ? m_marks / m_moves : 100; }
    [[nodiscard]] int finesseFaults() const { return m_finesseFaults; }
    /// Its flaw is `None` if every move was sound.
    [[nodiscard]] Habit costliestHabit() const;
    [[nodiscard]] const Habit& habit(Flaw flaw) const { return m_habits[indexOf(flaw)]; }

private:
    int m_moves = 0;
    double m_marks = 0;
    int m_finesseFaults = 0;
    std::array<int, allVerdicts.size()> m_counts{};
    std::array<Habit, indexOf(Flaw::WeakFollowUp) + 1> m_habits{};
};

/// The indices of up to `most` moves that were not sound, the costliest first.
std::vector<int> costliestMoves(std::span<const ReviewedMove> moves, std::size_t most);
/// The same for moves with finesse faults.
std::vector<int> clumsiestMoves(std::span<const ReviewedMove> moves, std::size_t most);
/// The same for moves that deserve praise.
std::vector<int> finestMoves(std::span<const ReviewedMove> moves, std::size_t most);
/// The same for hesitations.
std::vector<int> slowestMoves(std::span<const ReviewedMove> moves, std::size_t most);

/// How long the player's pieces take.
struct Tempo {
    Time usual{}; ///< the median

    static Tempo of(std::span<const ReviewedMove> moves);
    [[nodiscard]] bool isHesitation(const ReviewedMove& move) const;
};

/// A run of moves from the book.
struct PlayedOpening {
    std::string opener; ///< its id
    int first = 0;
    int length = 0;
    bool left = false; ///< by the move after the run, before the book's end
};
std::vector<PlayedOpening> openingsOf(std::span<const ReviewedMove> moves);

} // namespace luofang
