#pragma once

#include "stage_tree.h"

#include <span>
#include <string_view>

namespace luofang {

/// A placement, and the board before it.
struct BookMove {
    Board board;
    Placement placement;
};

/// What is known of the pieces with which some moves began.
enum class BookStart : std::uint8_t {
    Unknown,
    WholeBag, ///< as at the start of a game, which rules out the openers that need a spare piece
};

/// How far some moves followed an opener.
struct Opening {
    const Opener* opener = nullptr; ///< lives as long as its book
    bool mirrored = false;
    /// How many of the moves followed the book, from the first.
    int length = 0;
    /// The player did not leave the book: it asks for nothing further, or only for spins that stand
    /// ready, and that the next move left standing.
    bool finished = false;
    /// If not finished, what the book would place next, whatever the queue holds. These are on the
    /// board after `length` moves, which is that of the next move if there is one.
    std::vector<Placement> wanted;
};

/// Some openers, matched by shape: in either hand, in any order of placement that can be completed,
/// and above any garbage that has risen. Only in a well 10 wide.
class Book {
public:
    /// Nearly any first piece begins some opener, but this many placements are meant, or all of
    /// a shorter first picture.
    static constexpr int shortestOpening = 5;

    /// Of two that are followed equally far, the earlier is named.
    explicit Book(std::vector<Opener> openers);
    /// These, and after them those of another book.
    Book(std::vector<Opener> openers, const Book& rest);

    [[nodiscard]] const std::vector<Opener>& openers() const { return m_openers; }
    /// Null if there is none.
    [[nodiscard]] const Opener* opener(std::string_view id) const;

    /// The opener that these moves followed furthest, from an empty board: a game's start or a
    /// perfect clear. They may run on to the end of the game. One that was finished yields to one
    /// that was left only if that was followed for three more moves.
    [[nodiscard]] std::optional<Opening> follow(std::span<const BookMove> moves,
                                                BookStart start = BookStart::Unknown) const;
    /// An opener in which this placement is made on this board, for a position without a history.
    /// On a board of few pieces that says little.
    [[nodiscard]] const Opener* find(const BookMove& move) const;

private:
    std::vector<Opener> m_openers;
    std::vector<StageTree> m_trees;
};

} // namespace luofang
