#include "silhouette.h"

#include "core/engine/reflection.h"

#include "core/engine/stack.h"

#include <algorithm>

namespace luofang {

Silhouette::Silhouette(const Board& board, int firstRow)
{
    for (int y = 0; y < std::min(height, board.height() - firstRow); ++y)
        m_rows[y] = static_cast<std::uint16_t>(board.row(y + firstRow));
}

int Silhouette::count(const Cells& cells) const
{
    return static_cast<int>(std::ranges::count_if(cells, [&](Point cell) { return has(cell); }));
}

bool Silhouette::covers(const Silhouette& other) const
{
    return std::ranges::equal(m_rows, other.m_rows, [](std::uint16_t ours, std::uint16_t theirs) {
        return (ours & theirs) == theirs;
    });
}

std::optional<Point> Silhouette::firstCell() const
{
    std::uint16_t columns = 0;
    for (const std::uint16_t row : m_rows)
        columns |= row;
    if (columns == 0)
        return std::nullopt;
    Point first{std::countr_zero(columns), 0};
    while (!has(first))
        ++first.y;
    return first;
}

RowSet Silhouette::fullRows() const
{
    RowSet full = 0;
    for (int y = 0; y < height; ++y)
        full |= RowSet{m_rows[y] == fullRow} << y;
    return full;
}

Silhouette Silhouette::cleared() const
{
    Silhouette result;
    std::ranges::remove_copy(m_rows, result.m_rows.begin(), fullRow);
    return result;
}

Silhouette Silhouette::restored(RowSet full) const
{
    Silhouette result;
    for (int y = 0, from = 0; y < height; ++y)
        result.m_rows[y] = (full >> y & 1U) != 0 ? fullRow : m_rows[from++];
    return result;
}

Silhouette Silhouette::mirrored() const
{
    Silhouette result;
    for (int y = 0; y < height; ++y) {
        for (std::uint32_t row = m_rows[y]; row != 0; row &= row - 1)
            result.add(Point{width - 1 - std::countr_zero(row), y});
    }
    return result;
}

Board Silhouette::board() const
{
    Board result(width, height);
    for (int y = 0; y < height; ++y) {
        for (std::uint32_t row = m_rows[y]; row != 0; row &= row - 1)
            result.set({std::countr_zero(row), y}, Cell::Garbage);
    }
    return result;
}

void Silhouette::add(const Cells& cells)
{
    for (const Point cell : cells)
        add(cell);
}

void Silhouette::remove(const Cells& cells)
{
    for (const Point cell : cells)
        m_rows[cell.y] &= ~(1U << cell.x);
}

RowSet restoredRows(RowSet rows, RowSet full)
{
    for (; full != 0; full &= full - 1) {
        const RowSet below = rowsBelow(std::countr_zero(full));
        rows = (rows & below) | (rows & ~below) << 1U;
    }
    return rows;
}

Placement restored(Placement placement, RowSet full)
{
    for (Point& cell : placement.cells)
        cell.y = std::countr_zero(restoredRows(RowSet{1} << cell.y, full));
    return placement;
}

Placement lowered(Placement placement, RowSet full)
{
    for (Point& cell : placement.cells)
        cell.y -= std::popcount(full & rowsBelow(cell.y));
    return placement;
}

Placement mirrored(const Placement& placement)
{
    return reflected(placement, Silhouette::width);
}

} // namespace luofang
