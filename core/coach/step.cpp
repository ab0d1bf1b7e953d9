#include "step.h"

#include <algorithm>

namespace luofang {
namespace {

bool isRoofed(const Board& board, Point cell)
{
    for (int y = board.stackHeight() - 1; y > cell.y; --y) {
        if (!board.isFree({cell.x, y}))
            return true;
    }
    return false;
}

RowSet rowsClearedBy(const Step& step)
{
    Board board = step.board;
    board.place(step.ply.cells, step.ply.type);
    return board.clearFullRows();
}

int rowsUnder(RowSet rows, int y)
{
    return std::popcount(rows & ((RowSet{1} << y) - 1));
}

} // namespace

Steps stepsOf(Board board, std::span<const Ply> plies)
{
    Steps steps;
    steps.reserve(plies.size());
    for (const Ply& ply : plies) {
        steps.push_back({board, ply});
        board = boardAfter(board, ply.type, ply.cells);
    }
    return steps;
}

std::vector<Ply> pliesOf(std::span<const Step> steps)
{
    std::vector<Ply> plies;
    int risen = 0;
    for (const Step& step : steps) {
        risen += plies.empty() ? 0 : step.risen;
        Ply ply = step.ply;
        for (Point& cell : ply.cells) {
            cell.y -= risen;
            if (cell.y < 0)
                return plies;
        }
        plies.push_back(ply);
    }
    return plies;
}

Board boardAfter(Board board, PieceType type, const Cells& cells)
{
    board.place(cells, type);
    board.clearFullRows();
    return board;
}

std::vector<Point> cellsCoveredBy(const Board& board, const Ply& ply)
{
    Board placed = board;
    placed.place(ply.cells, ply.type);
    std::vector<Point> covered;
    for (int x = ply.cells.front().x; x <= ply.cells.back().x; ++x) {
        bool roofed = false;
        for (int y = placed.stackHeight() - 1; y >= 0 && board.isFree({x, y}); --y) {
            if (!placed.isFree({x, y}))
                roofed = roofed || placed.row(y) != placed.fullRow();
            else if (roofed)
                covered.push_back({x, y});
        }
    }
    return covered;
}

int ownCellsOn(const Board& board)
{
    int count = 0;
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        for (int x = 0; x < board.width(); ++x)
            count += !board.isFree({x, y}) && board.at({x, y}) != Cell::Garbage ? 1 : 0;
    }
    return count;
}

std::vector<Point> highestHoles(const Board& board)
{
    std::vector<Point> holes;
    std::uint32_t shade = 0;
    for (int y = board.stackHeight() - 1; y >= 0 && holes.empty(); --y) {
        for (std::uint32_t rest = shade & ~board.row(y); rest != 0; rest &= rest - 1)
            holes.push_back({std::countr_zero(rest), y});
        shade |= board.row(y);
    }
    return holes;
}

Fate fateOf(Point cell, std::span<const Step> steps)
{
    for (int index = 0; index < std::ssize(steps); ++index) {
        const auto& [board, ply, risen] = steps[index];
        cell.y += index > 0 ? risen : 0;
        if (!board.contains(cell))
            break;
        if (std::ranges::find(ply.cells, cell) != ply.cells.end())
            return {Fate::Kind::Filled, index};
        if (ply.clear.lines == 0)
            continue;
        cell.y -= rowsUnder(rowsClearedBy(steps[index]), cell.y);
        if (!isRoofed(boardAfter(board, ply.type, ply.cells), cell))
            return {Fate::Kind::Opened, index};
    }
    return {};
}

std::optional<int> clearingStep(Point cell, std::span<const Step> steps)
{
    for (int index = 0; index < std::ssize(steps); ++index) {
        cell.y += index > 0 ? steps[index].risen : 0;
        if (!steps[index].board.contains(cell))
            break;
        const RowSet cleared = rowsClearedBy(steps[index]);
        if ((cleared >> cell.y & 1U) != 0)
            return index;
        cell.y -= rowsUnder(cleared, cell.y);
    }
    return std::nullopt;
}

} // namespace luofang
