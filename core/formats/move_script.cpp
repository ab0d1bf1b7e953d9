#include "move_script.h"

#include <QCoreApplication>

namespace luofang {
namespace {

struct MoveScript {
    Q_DECLARE_TR_FUNCTIONS(MoveScript)

public:
    std::vector<Input> inputs;
    Time now{};
};

Status addWord(MoveScript& script, const Game& game, const QString& word)
{
    static const QStringList keyNames = moveNames();

    if (word.startsWith("wait:")) {
        bool isNumber = false;
        const qint64 millis = word.mid(5).toLongLong(&isNumber);
        if (!isNumber || millis < 0 || millis > toMillis(longestGame)) {
            return Error{MoveScript::tr("“%1” needs a whole number of milliseconds from 0 to %2.")
                             .arg(word, QString::number(toMillis(longestGame)))};
        }
        script.now = std::min(script.now + Millis{millis}, longestGame);
        return Done{};
    }

    const bool isTap = !word.startsWith('+') && !word.startsWith('-');
    const qsizetype index = keyNames.indexOf(isTap ? word : word.mid(1));
    if (index < 0) {
        return Error{
            MoveScript::tr(
                "Unknown move “%1”. Valid: %2, each also with + or - before it, and wait:MS.")
                .arg(word, keyNames.join(", "))};
    }
    const Key key = allKeys[index];
    if (!game.hasKey(key))
        return Done{};
    if (isTap) {
        const auto inputs = tap(game.rules(), script.now, key);
        script.inputs.insert(script.inputs.end(), inputs.begin(), inputs.end());
        script.now = inputs.back().at;
    } else {
        script.inputs.push_back(word.startsWith('+') ? Input::press(script.now, key)
                                                     : Input::release(script.now, key));
    }
    return Done{};
}

} // namespace

QStringList moveNames()
{
    return {"left", "right", "down", "cw", "ccw", "flip", "hold", "hard"};
}

Status playMoves(Match& match, const QString& moves, SeatEvents* events)
{
    MoveScript script{.now = match.now()};
    for (const QString& word : moves.simplified().toLower().split(' ', Qt::SkipEmptyParts)) {
        if (Status status = addWord(script, match.game(), word); !status)
            return status;
    }
    for (const Input& input : script.inputs)
        match.apply(0, input, events);
    match.advanceTo(script.now, events);
    return Done{};
}

} // namespace luofang
