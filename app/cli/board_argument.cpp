#include "board_argument.h"

#include "core/base/files.h"
#include "core/formats/board_text.h"
#include "core/formats/fumen/fumen_games.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace luofang {
namespace {

class BoardArgument {
    Q_DECLARE_TR_FUNCTIONS(BoardArgument)

public:
    static QString help()
    {
        return tr("The stack: rows from the top split by /, a fumen, or a file of either.");
    }

    static Result<GivenBoard> read(const QString& given, const FieldSize& size)
    {
        const QFileInfo file(given);
        if (file.isDir() || (!file.exists() && !looksLikePath(given))) {
            if (auto board = fromText(given, size); board || !file.isDir())
                return board;
        }
        // UTF-16 takes two bytes for each character.
        const auto bytes = readFile(given, 2LL * fumenTextLimit);
        if (!bytes)
            return bytes.error();
        const auto text = decodeText(*bytes);
        auto board = text ? fromText(*text, size) : text.error();
        return board ? board : inFile(given, board.error());
    }

private:
    /// Rows have dots and slashes too, but even mistyped ones have at most one foreign letter.
    static bool looksLikePath(const QString& text)
    {
        if (text.contains('\n') || looksLikeFumen(text))
            return false;
        QSet<QChar> foreign;
        for (const QChar c : text.toUpper()) {
            if (c.isLetter() && !QLatin1String("XIJLOSTZ").contains(c))
                foreign.insert(c);
        }
        static const QRegularExpression path(R"(^(?:~|\.\.?)/|\.(?:txt|TXT)$)");
        return foreign.size() > 1 || text.contains(path);
    }

    static Result<GivenBoard> fromText(const QString& text, const FieldSize& size)
    {
        if (looksLikeFumen(text)) {
            const auto pages = decodeFumen(text);
            const auto board = pages ? boardOf(pages->front().field, size) : pages.error();
            return board ? Result(GivenBoard{*board}) : board.error();
        }
        static const QRegularExpression countFirst(R"(^\s*(\d{1,2})\h*(?:[/\r\n]|$))");
        const auto count = countFirst.match(text);
        const auto board = parseBoard(text.mid(count.capturedLength()), size);
        if (!board)
            return board.error();
        return GivenBoard{*board, count.hasMatch() ? std::optional{count.captured(1).toInt()}
                                                   : std::nullopt};
    }
};

} // namespace

void addBoardOption(Arguments& arguments)
{
    arguments.option("board", BoardArgument::help(), "BOARD");
}

GivenBoard givenBoard(const Arguments& arguments, const FieldSize& size)
{
    if (!arguments.has("board"))
        return {size.emptyBoard()};
    return arguments.data(BoardArgument::read(arguments.text("board"), size));
}

Board boardArgument(const Arguments& arguments, const FieldSize& size)
{
    return givenBoard(arguments, size).board;
}

} // namespace luofang
