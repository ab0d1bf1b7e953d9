#include "board_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace luofang {
namespace {

struct BoardText {
    Q_DECLARE_TR_FUNCTIONS(BoardText)
};

std::optional<Cell> cellNamed(QChar letter)
{
    if (letter == '_' || letter == '.')
        return Cell::Empty;
    if (letter.toUpper() == 'X')
        return Cell::Garbage;
    const auto type = pieceTypeOf(letter.toLatin1());
    return type ? std::optional{cellOf(*type)} : std::nullopt;
}

} // namespace

Result<Board> parseBoard(const QString& text, const FieldSize& size)
{
    static const QRegularExpression rowPattern(R"([^/\s\x{FEFF}](?:[^/\r\n]*[^/\s])?)");
    Board board = size.emptyBoard();
    QStringList rows;
    for (auto found = rowPattern.globalMatch(text); found.hasNext();) {
        rows.append(found.next().captured());
        if (rows.size() > board.height())
            return Error{BoardText::tr("The board has more than %1 rows.").arg(board.height())};
    }

    for (int i = 0; i < rows.size(); ++i) {
        const QString& row = rows[i];
        for (int x = 0; x < row.size(); ++x) {
            const auto cell = cellNamed(row[x]);
            if (!cell) {
                return Error{
                    BoardText::tr(
                        "Row %1 of the board has “%2” in column %3. Valid: _ . X I J L O S T Z")
                        .arg(QString::number(i + 1), row[x], QString::number(x + 1))};
            }
            if (x < board.width())
                board.set({x, static_cast<int>(rows.size()) - 1 - i}, *cell);
        }
        if (row.size() != board.width()) {
            return Error{BoardText::tr("Row %1 of the board is %2 wide, and must be %3.")
                             .arg(i + 1)
                             .arg(row.size())
                             .arg(board.width())};
        }
    }
    return board;
}

QStringList boardRows(const Board& board)
{
    QStringList rows;
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        QString& row = rows.emplace_back();
        for (int x = 0; x < board.width(); ++x)
            row += QLatin1Char(letterOf(board.at({x, y})));
    }
    return rows;
}

Result<std::vector<PieceType>> parseQueue(const QString& text)
{
    std::vector<PieceType> queue;
    for (const QChar letter : text) {
        if (letter.isSpace() || QStringView(u",，、").contains(letter))
            continue;
        const auto type = pieceTypeOf(letter.toLatin1());
        if (!type)
            return Error{BoardText::tr("“%1” is not a piece. Valid: I J L O S T Z").arg(letter)};
        if (queue.size() == queueLimit)
            return Error{BoardText::tr("The queue has more than %1 pieces.").arg(queueLimit)};
        queue.push_back(*type);
    }
    return queue;
}

QString queueText(const std::vector<PieceType>& queue)
{
    QString text;
    for (const PieceType type : queue)
        text += QLatin1Char(letterOf(type));
    return text;
}

} // namespace luofang
