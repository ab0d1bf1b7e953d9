#include "move_marks.h"

#include "ui/kit/theme.h"

#include <QCoreApplication>

#include <numeric>

namespace luofang {
namespace {

std::vector<Point> pointsOf(const Ply& ply)
{
    return {ply.cells.begin(), ply.cells.end()};
}

struct MarkTexts {
    Q_DECLARE_TR_FUNCTIONS(MoveMarks)
};

QColor edgeOfPlayed(const Judgement& judgement)
{
    return isSound(judgement.verdict) ? currentTheme().text : currentTheme().note;
}

/// Unless that is the better place too.
std::optional<Ply> bookMoveOf(const Judgement& judgement)
{
    const std::optional<Ply> wanted = judgement.book ? judgement.book->wanted : std::nullopt;
    return wanted && wanted->cells != judgement.best().cells ? wanted : std::nullopt;
}

QString signOf(Flaw flaw)
{
    return flaw == Flaw::SpoiledSpin ? "T" : flaw == Flaw::DeepGap ? "I" : "×";
}

std::vector<Mark> playedMarks(const Judgement& judgement)
{
    const Ply& played = judgement.played;
    std::vector<Mark> marks{
        {.cells = pointsOf(played), .style = Mark::Style::Tiles, .cell = cellOf(played.type)}};
    if (const auto wanted = bookMoveOf(judgement))
        marks.push_back({pointsOf(*wanted), Mark::Style::Outline, currentTheme().muted});
    if (judgement.best().cells != played.cells)
        marks.push_back({pointsOf(judgement.best()), Mark::Style::Tint, currentTheme().better});
    const QColor edge = edgeOfPlayed(judgement);
    marks.push_back({pointsOf(played), Mark::Style::Outline, edge});
    if (isMistake(judgement.verdict))
        marks.push_back({pointsOf(played), Mark::Style::Ring, edge});
    for (const Point cell : judgement.reason.cells) {
        // The better place must still show where it is the very cells that were covered.
        const bool isShared = std::ranges::count(judgement.best().cells, cell) > 0;
        marks.push_back({.cells = {cell},
                         .style = isShared ? Mark::Style::Wash : Mark::Style::Tint,
                         .color = isShared ? QColor(Qt::transparent) : edge,
                         .label = signOf(judgement.reason.flaw)});
    }
    return marks;
}

/// The whole line goes on one picture, in which cleared rows stay where they were.
std::vector<Mark> lineMarks(Board board, const Judgement& judgement)
{
    const Theme& theme = currentTheme();
    const Prize& prize = judgement.prize;
    const std::vector<Ply>& line = judgement.line;
    std::vector<int> pictureRows(board.height());
    std::iota(pictureRows.begin(), pictureRows.end(), 0);

    std::vector<Mark> marks;
    for (int index = 0; index < std::ssize(line) && (!prize || index <= prize.ply); ++index) {
        const Ply& ply = line[index];
        const bool wins = prize && index == prize.ply;
        Mark mark{.style = Mark::Style::Tint,
                  .color = theme.colorOf(cellOf(ply.type)),
                  .label = QString::number(index + 1)};
        for (const Point cell : ply.cells) {
            if (cell.y >= std::ssize(pictureRows))
                return marks;
            mark.cells.push_back({cell.x, pictureRows[cell.y]});
        }
        if (index == 0 || wins) {
            marks.push_back(
                {.cells = mark.cells, .style = Mark::Style::Tiles, .cell = cellOf(ply.type)});
            mark.style = Mark::Style::Outline;
            mark.color = index == 0 ? theme.better : theme.text;
        }
        if (wins)
            marks.push_back({{mark.cells.back()}, Mark::Style::Wash, Qt::transparent, {}, "★"});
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

QString meaningOfCells(Flaw flaw)
{
    switch (flaw) {
    case Flaw::SpoiledSpin: return MarkTexts::tr("The slot");
    case Flaw::DeepGap: return MarkTexts::tr("The gap");
    case Flaw::BuriedHole: return MarkTexts::tr("The hole");
    default: return MarkTexts::tr("Covered");
    }
}

} // namespace

std::vector<Mark> marksOf(const Board& board, const Judgement& judgement, MoveView view)
{
    // On a grey stack, all that has a bright colour is part of the lesson. Garbage is earthen.
    Mark stack{.style = Mark::Style::Tiles, .cell = Cell::Garbage};
    Mark pale{.style = Mark::Style::Wash, .color = withAlpha(currentTheme().well, 0.45)};
    Mark garbage{.style = Mark::Style::Wash,
                 .color = QColor(92, 52, 20, currentTheme().isDay() ? 70 : 150)};
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        for (int x = 0; x < board.width(); ++x) {
            if (!board.isFree({x, y}))
                stack.cells.push_back({x, y});
            if (board.at({x, y}) == Cell::Garbage)
                garbage.cells.push_back({x, y});
        }
    }
    std::vector<Mark> marks =
        view == MoveView::Played ? playedMarks(judgement) : lineMarks(board, judgement);
    if (!garbage.cells.empty())
        marks.insert(marks.begin(), std::move(garbage));
    pale.cells = stack.cells;
    if (currentTheme().isDay())
        marks.insert(marks.begin(), std::move(pale));
    marks.insert(marks.begin(), std::move(stack));
    return marks;
}

std::vector<Mark> rulerOver(std::span<const Mark> marks, int columns, int rows)
{
    int top = 0;
    for (const Mark& mark : marks) {
        for (const Point cell : mark.cells)
            top = std::max(top, cell.y);
    }
    // In steps, so that it keeps still while the player walks through a game.
    constexpr int step = 4;
    const int y = std::min((top / step + 1) * step + 1, rows - 1);
    std::vector<Mark> ruler;
    ruler.reserve(columns);
    for (int x = 0; x < columns; ++x)
        ruler.push_back(
            {.cells = {{x, y}}, .style = Mark::Style::Note, .label = QString::number(x + 1)});
    return ruler;
}

std::vector<MarkMeaning> meaningsOf(const Judgement& judgement, MoveView view)
{
    const Theme& theme = currentTheme();
    const bool isOwn = judgement.best().cells == judgement.played.cells;
    const QString better = MarkTexts::tr("Better place");
    const QString played = MarkTexts::tr("Played");
    std::vector<MarkMeaning> meanings;
    if (view == MoveView::Better) {
        meanings.push_back({theme.better, false, "1", isOwn ? played : better});
        if (judgement.prize ? judgement.prize.ply > 1 : judgement.line.size() > 1)
            meanings.push_back({theme.muted, true, "2", MarkTexts::tr("Next pieces")});
        if (judgement.prize)
            meanings.push_back({theme.text, false, "★", MarkTexts::tr("What it leads to")});
        return meanings;
    }
    meanings.push_back({edgeOfPlayed(judgement), false, {}, played});
    if (!isOwn)
        meanings.push_back({theme.better, true, {}, better});
    if (const Reason& reason = judgement.reason; !reason.cells.empty())
        meanings.push_back(
            {edgeOfPlayed(judgement), true, signOf(reason.flaw), meaningOfCells(reason.flaw)});
    if (bookMoveOf(judgement))
        meanings.push_back({theme.muted, false, {}, MarkTexts::tr("Book move")});
    return meanings;
}

} // namespace luofang
