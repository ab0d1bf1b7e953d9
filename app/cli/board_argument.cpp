#include "board_argument.h"

#include "board_text.h"
#include "files.h"
#include "fumen_games.h"

#include <QFileInfo>

namespace luofang {
namespace {

class BoardArgument {
    Q_DECLARE_TR_FUNCTIONS(BoardArgument)

public:
    static QString help()
    {
        return tr("The stack: rows from the top split by /, a fumen, or a file of either.");
    }

    static Result<Board> read(const QString& given, const FieldSize& size)
    {
        if (!QFileInfo::exists(given) || QFileInfo(given).isDir())
            return fromText(given, size);
        // UTF-16 takes two bytes for each character.
        const auto bytes = readFile(given, 2LL * fumenTextLimit);
        if (!bytes)
            return bytes.error();
        auto board = fromText(decodeText(*bytes), size);
        return board ? board : inFile(given, board.error());
    }

private:
    static Result<Board> fromText(const QString& text, const FieldSize& size)
    {
        if (!looksLikeFumen(text))
            return parseBoard(text, size);
        const auto pages = decodeFumen(text);
        return pages ? boardOf(pages->front().field, size) : pages.error();
    }
};

} // namespace

void addBoardOption(Arguments& arguments)
{
    arguments.option("board", BoardArgument::help(), "BOARD");
}

Board boardArgument(const Arguments& arguments, const FieldSize& size)
{
    if (!arguments.has("board"))
        return size.emptyBoard();
    return arguments.data(BoardArgument::read(arguments.text("board"), size));
}

} // namespace luofang
