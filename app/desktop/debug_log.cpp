#include "debug_log.h"

#include "app/options/arguments.h"
#include "core/formats/board_text.h"
#include "core/match/step_monitor.h"

namespace luofang {
namespace {

/// The piece in play is in lower case.
void logBoard(const Game& game, const QString& seatField)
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
    printErrorLine(QString("time_ms=%1 score=%2 lines=%3 level=%4 pieces=%5%6 over=%7\n%8\n")
                       .arg(toMillis(game.now()))
                       .arg(stats.score)
                       .arg(stats.lines)
                       .arg(stats.level)
                       .arg(stats.pieces)
                       .arg(seatField, game.isOver() ? "true" : "false", rows.join('\n')));
}

} // namespace

void logBoards(const QObject& owner)
{
    QObject::connect(&StepMonitor::instance(), &StepMonitor::stepped, &owner,
                     [](const Match& match) {
                         for (Seat seat = 0; seat < match.seatCount(); ++seat)
                             logBoard(match.game(seat),
                                      match.seatCount() > 1 ? QString(" seat=%1").arg(seat) : "");
                     });
}

} // namespace luofang
