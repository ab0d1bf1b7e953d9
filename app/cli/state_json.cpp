#include "state_json.h"

#include "command.h"
#include "core/formats/board_text.h"

namespace luofang {

QJsonObject stateJson(const Game& game)
{
    const auto letter = [](PieceType type) { return queueText({type}); };
    const GameState& state = game.state();

    QJsonValue piece;
    if (const auto falling = game.piece()) {
        piece = QJsonObject{{"type", letter(falling->type)},
                            {"cells", cellsJson(game.rules().system().cells(*falling))}};
    }
    QString next;
    for (const Upcoming& upcoming : state.preview)
        next += letter(upcoming.type);

    QJsonObject json{{"board", QJsonArray::fromStringList(boardRows(game.board()))},
                     {"piece", piece},
                     {"hold", state.hold ? letter(*state.hold) : QJsonValue()},
                     {"next", next},
                     {"score", qint64{state.stats.score}},
                     {"lines", state.stats.lines},
                     {"level", state.stats.level},
                     {"pieces", state.stats.pieces},
                     {"attack", state.stats.attack},
                     {"time_ms", qint64{toMillis(game.now())}},
                     {"over", game.isOver()},
                     {"checksum", QString("%1").arg(game.checksum(), 16, 16, QChar('0'))}};
    if (const std::string grade = game.grade(); !grade.empty())
        json["grade"] = QString::fromStdString(grade);
    return json;
}

} // namespace luofang
