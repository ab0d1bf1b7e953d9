#include "move_marks.h"

#include "ui/kit/theme.h"
#include "verdict_look.h"

#include <numeric>

namespace luofang {
namespace {

std::vector<Point> pointsOf(const Ply& ply)
{
    return {ply.cells.begin(), ply.cells.end()};
}

std::vector<Mark> playedMarks(const Judgement& judgement)
{
    const Ply& played = judgement.played;
    std::vector<Mark> marks{
        {.cells = pointsOf(played), .style = Mark::Style::Tiles, .cell = cellOf(played.type)}};
    if (judgement.best().cells != played.cells)
        marks.push_back({pointsOf(judgement.best()), Mark::Style::Tint, currentTheme().good});
    const QColor edge =
        isSound(judgement.verdict) ? currentTheme().text : verdictColor(judgement.verdict);
    marks.push_back({pointsOf(played), Mark::Style::Outline, edge});
    for (const Point cell : judgement.reason.cells)
        marks.push_back({.cells = {cell}, .style = Mark::Style::Tint, .color = edge, .label = "×"});
    return marks;
}

/// The whole line goes on one picture, in which cleared rows stay where they were.
std::vector<Mark> lineMarks(Board board, const std::vector<Ply>& line)
{
    std::vector<int> pictureRows(board.height());
    std::iota(pictureRows.begin(), pictureRows.end(), 0);

    std::vector<Mark> marks{{.cells = pointsOf(line.front()),
                             .style = Mark::Style::Tiles,
                             .cell = cellOf(line.front().type)}};
    int number = 0;
    for (const Ply& ply : line) {
        Mark mark{.style = Mark::Style::Tint,
                  .color = currentTheme().colorOf(cellOf(ply.type)),
                  .label = QString::number(++number)};
        if (number == 1) {
            mark.style = Mark::Style::Outline;
            mark.color = currentTheme().good;
        }
        for (const Point cell : ply.cells) {
            if (cell.y >= std::ssize(pictureRows))
                return marks;
            mark.cells.push_back({cell.x, pictureRows[cell.y]});
        }
        marks.push_back(std::move(mark));

        board.place(ply.cells, ply.type);
        const RowSet cleared = board.clearFullRows();
        for (auto y = std::ssize(pictureRows) - 1; y >= 0; --y) {
            if ((cleared >> y & 1U) != 0)
                pictureRows.erase(pictureRows.begin() + y);
        }
    }
    return marks;
}

} // namespace

std::vector<Mark> marksOf(const Board& board, const Judgement& judgement, MoveView view)
{
    // On a grey stack, all that has a bright colour is part of the lesson. Garbage is earthen.
    Mark stack{.style = Mark::Style::Tiles, .cell = Cell::Garbage};
    Mark garbage{.style = Mark::Style::Wash, .color = QColor(92, 52, 20, 150)};
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        for (int x = 0; x < board.width(); ++x) {
            if (!board.isFree({x, y}))
                stack.cells.push_back({x, y});
            if (board.at({x, y}) == Cell::Garbage)
                garbage.cells.push_back({x, y});
        }
    }
    std::vector<Mark> marks =
        view == MoveView::Played ? playedMarks(judgement) : lineMarks(board, judgement.line);
    if (!garbage.cells.empty())
        marks.insert(marks.begin(), std::move(garbage));
    marks.insert(marks.begin(), std::move(stack));
    return marks;
}

} // namespace luofang
