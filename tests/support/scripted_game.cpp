#include "scripted_game.h"

#include "core/formats/board_text.h"
#include "core/formats/move_script.h"
#include "core/formats/presets.h"

namespace luofang::test {

Setup setupOf(const QString& rules, const QString& queue, const QString& board,
              std::optional<int> level)
{
    Setup setup = presetSetup(rules, "marathon", 1);
    setup.startLevel = level;
    setup.position.queue = *parseQueue(queue);
    setup.position.board = *parseBoard(board, setup.rules.field);
    return setup;
}

ScriptedGame::ScriptedGame(const Setup& setup) : match({setup}, &events) {}

ScriptedGame::ScriptedGame(const QString& rules, const QString& queue, const QString& board,
                           std::optional<int> level)
    : ScriptedGame(setupOf(rules, queue, board, level))
{
}

ScriptedGame& ScriptedGame::play(const QString& moves)
{
    if (const Status status = playMoves(match, moves, &events); !status)
        qFatal("%s", qPrintable(status.error().message));
    return *this;
}

ScriptedGame& ScriptedGame::frames(int count)
{
    match.advanceTo(match.now() + count * game().rules().frames->length, &events);
    return *this;
}

QString ScriptedGame::board() const
{
    return boardRows(game().board()).join('/');
}

QString ScriptedGame::cells() const
{
    QStringList list;
    if (const auto piece = game().piece()) {
        for (const Point cell : game().rules().system().cells(*piece))
            list.append(QString("%1,%2").arg(cell.x).arg(cell.y));
    }
    return list.join(' ');
}

int ScriptedGame::column() const
{
    return game().rules().system().cells(game().piece().value()).front().x;
}

int ScriptedGame::row() const
{
    return std::ranges::min(game().rules().system().cells(game().piece().value()), {}, &Point::y).y;
}

Lock ScriptedGame::lastLock() const
{
    const auto last = std::find_if(events.rbegin(), events.rend(), [](const SeatEvent& e) {
        return e.event.kind == EventKind::Locked;
    });
    if (last == events.rend())
        qFatal("No piece has locked");
    return last->event.lock;
}

std::vector<Input> randomInputs(std::uint64_t seed, int count)
{
    Random random(seed);
    std::vector<Input> inputs;
    Time now{};
    while (std::ssize(inputs) < count) {
        now += Millis{random.below(4) == 0 ? 0 : random.below(160)};
        const Key key = allKeys[random.below(static_cast<int>(allKeys.size()))];
        switch (random.below(150)) {
        case 0: inputs.push_back({now, InputKind::Speed, random.below(21)}); break;
        case 1: inputs.push_back({now, InputKind::Arr, random.below(2) * 20}); break;
        case 2: inputs.push_back({now, InputKind::SoftDropFactor, random.below(3) * 10}); break;
        case 3: inputs.push_back({now, InputKind::DasCut, random.below(40)}); break;
        case 4: inputs.push_back({now, InputKind::InitialTurn, random.below(3)}); break;
        case 5: inputs.push_back({now, InputKind::Garbage, 1 + random.below(2)}); break;
        default:
            inputs.push_back(random.below(2) == 0 ? Input::press(now, key)
                                                  : Input::release(now, key));
        }
    }
    return inputs;
}

Recording recordingOf(const Setup& setup, const std::vector<Input>& inputs)
{
    Match match({setup});
    for (const Input& input : inputs)
        match.apply(0, input);
    return match.recording();
}

} // namespace luofang::test
