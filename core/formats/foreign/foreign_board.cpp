#include "foreign_board.h"

#include <algorithm>

namespace luofang {

ForeignBoard::ForeignBoard(int width, int rows)
    : m_width(width), m_rows(rows), m_letters(width * rows, empty)
{
}

std::string_view ForeignBoard::row(int y) const
{
    return std::string_view(m_letters).substr(y * m_width, m_width);
}

bool ForeignBoard::isSolid(Point cell) const
{
    return cell.x < 0 || cell.x >= m_width || cell.y < 0 || cell.y >= m_rows ||
           m_letters[cell.y * m_width + cell.x] != empty;
}

bool ForeignBoard::fits(const Cells& cells) const
{
    return std::ranges::none_of(cells, [this](Point cell) { return isSolid(cell); });
}

bool ForeignBoard::isEmpty() const
{
    return m_letters.find_first_not_of(empty) == std::string::npos;
}

bool ForeignBoard::isFull(int y) const
{
    return row(y).find(empty) == std::string_view::npos;
}

ForeignBoard::Clear ForeignBoard::lock(PieceType type, const Cells& cells)
{
    for (const Point cell : cells)
        m_letters[cell.y * m_width + cell.x] = letterOf(type);

    Clear clear;
    for (int y = m_rows - 1; y >= 0; --y) {
        if (!isFull(y))
            continue;
        ++clear.lines;
        clear.garbageLines += row(y).find(garbage) == std::string_view::npos ? 0 : 1;
        m_letters.erase(y * m_width, m_width).append(m_width, empty);
    }
    return clear;
}

void ForeignBoard::rise(int hole)
{
    std::shift_right(m_letters.begin(), m_letters.end(), m_width);
    std::fill_n(m_letters.begin(), m_width, garbage);
    m_letters[hole] = empty;
}

} // namespace luofang
