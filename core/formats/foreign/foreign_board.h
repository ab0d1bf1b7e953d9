#pragma once

#include "foreign_game.h"

#include <string>
#include <string_view>

namespace luofang {

/// The board on which another game is played again. All outside, above too, is solid.
class ForeignBoard {
public:
    static constexpr char empty = '_';
    static constexpr char garbage = 'G';

    struct Clear {
        int lines = 0;
        int garbageLines = 0;
    };

    ForeignBoard(int width, int rows);

    [[nodiscard]] bool isSolid(Point cell) const;
    [[nodiscard]] bool fits(const Cells& cells) const;
    [[nodiscard]] bool isEmpty() const;
    [[nodiscard]] bool isFull(int y) const;
    /// A letter for each cell, row after row from the bottom.
    [[nodiscard]] const std::string& letters() const { return m_letters; }

    /// Writes cells that are inside the board, and removes full rows.
    Clear lock(PieceType type, const Cells& cells);
    void rise(int hole);

private:
    [[nodiscard]] std::string_view row(int y) const;

    int m_width;
    int m_rows;
    std::string m_letters;
};

} // namespace luofang
