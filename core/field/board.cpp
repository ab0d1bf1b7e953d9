#include "board.h"

#include <algorithm>
#include <bit>

namespace luofang {

int Board::stackHeight() const
{
    int height = m_height;
    while (height > 0 && m_rows[height - 1] == 0)
        --height;
    return height;
}

int Board::filledCount() const
{
    int count = 0;
    for (const std::uint32_t row : m_rows)
        count += std::popcount(row);
    return count;
}

RowSet Board::garbageRows() const
{
    RowSet rows = 0;
    for (int y = stackHeight() - 1; y >= 0; --y) {
        if (std::find(m_cells[y].begin(), m_cells[y].end(), Cell::Garbage) != m_cells[y].end())
            rows |= RowSet{1} << y;
    }
    return rows;
}

bool Board::isOpenAbove(const Cells& cells) const
{
    return std::all_of(cells.begin(), cells.end(), [this](Point cell) {
        while (isFree(cell))
            ++cell.y;
        return cell.y >= m_height;
    });
}

void Board::set(Point p, Cell cell)
{
    m_cells[p.y][p.x] = cell;
    if (cell == Cell::Empty)
        m_rows[p.y] &= ~(1U << p.x);
    else
        m_rows[p.y] |= 1U << p.x;
}

void Board::place(const Cells& cells, PieceType type)
{
    for (const Point p : cells)
        set(p, cellOf(type));
}

RowSet Board::clearFullRows()
{
    const int top = stackHeight();
    RowSet cleared = 0;
    int kept = 0;
    for (int y = 0; y < top; ++y) {
        if (m_rows[y] == fullRow()) {
            cleared |= RowSet{1} << y;
            continue;
        }
        m_rows[kept] = m_rows[y];
        m_cells[kept] = m_cells[y];
        ++kept;
    }
    for (int y = kept; y < top; ++y) {
        m_rows[y] = 0;
        m_cells[y] = {};
    }
    return cleared;
}

bool Board::raise(int holeColumn)
{
    const bool hadRoom = m_rows[m_height - 1] == 0;
    std::shift_right(m_rows.begin(), m_rows.begin() + m_height, 1);
    std::shift_right(m_cells.begin(), m_cells.begin() + m_height, 1);
    for (int x = 0; x < m_width; ++x)
        set({x, 0}, x == holeColumn ? Cell::Empty : Cell::Garbage);
    return hadRoom;
}

} // namespace luofang
