#include "debug_log.h"

#include "arguments.h"
#include "board_text.h"
#include "navigator.h"
#include "play_page.h"

namespace luofang {
namespace {

/// The piece in play is in lower case.
void logBoard(const Game& game)
{
    const Board& board = game.board();
    const Cells falling = game.piece() ? game.rules().system().cells(*game.piece()) : Cells{};
    const int top = std::max({game.rules().field.height, board.stackHeight(),
                              std::ranges::max(falling, {}, &Point::y).y + 1});
    QStringList rows =
        QStringList(top - board.stackHeight(), QString(board.width(), '_')) + boardRows(board);
    for (const Point cell : falling) {
        if (const auto piece = game.piece())
            rows[top - 1 - cell.y][cell.x] = QChar(letterOf(piece->type)).toLower();
    }
    const Stats& stats = game.stats();
    printErrorLine(QString("time_ms=%1 score=%2 lines=%3 level=%4 pieces=%5 over=%6\n%7\n")
                       .arg(toMillis(game.now()))
                       .arg(stats.score)
                       .arg(stats.lines)
                       .arg(stats.level)
                       .arg(stats.pieces)
                       .arg(game.isOver() ? "true" : "false", rows.join('\n')));
}

} // namespace

void logBoards(Navigator& navigator)
{
    auto connection = std::make_shared<QMetaObject::Connection>();
    QObject::connect(
        &navigator, &Navigator::situationChanged, &navigator, [&navigator, connection] {
            PlayPage* page = navigator.shownPlayPage();
            if (page == nullptr || *connection)
                return;
            *connection = QObject::connect(&page->controller(), &GameController::stepped, page,
                                           [page] { logBoard(page->controller().game()); });
        });
}

} // namespace luofang
