#include "jstris_reader.h"

#include "core/formats/json_fields.h"
#include "core/formats/jstris/jstris_simulator.h"
#include "core/formats/jstris/lz_string.h"
#include "import_fields.h"

#include <QTimeZone>

#include <limits>

namespace luofang {
namespace {

using namespace std::chrono_literals;

struct JstrisReader {
    Q_DECLARE_TR_FUNCTIONS(JstrisReader)
};

constexpr int unpackedLimit = 2'000'000;
constexpr int actionLimit = 300'000;
constexpr int jstrisStepLimit = 500'000;
constexpr double latestInstant = 1e14;
constexpr Millis ultraLength = 2min;
/// How far the last action may be from the stated end: less than one wrap of the clock.
constexpr Millis durationSlack = 4s;

enum class JstrisMode : std::uint8_t { Sprint, Ultra, DoubleSpins, AllClears };

struct JstrisGoal {
    JstrisMode mode = JstrisMode::Sprint;
    int lines = 0;
};

std::optional<JstrisGoal> goalOfMode(int number)
{
    constexpr std::array sprintLines{40, 20, 100, 1000};
    const int variant = number & 0xFFFF;
    switch (number >> 16) {
    case 0:
    case 1:
        if (variant < 1 || variant > std::ssize(sprintLines))
            return std::nullopt;
        return JstrisGoal{JstrisMode::Sprint, sprintLines[variant - 1]};
    case 5: return JstrisGoal{JstrisMode::Ultra};
    case 7: return JstrisGoal{JstrisMode::DoubleSpins};
    case 8: return JstrisGoal{JstrisMode::AllClears};
    default: return std::nullopt;
    }
}

bool meetsGoal(const jstris::Playback& playback, JstrisGoal goal)
{
    const ForeignGame& game = playback.game;
    std::vector<const ForeignLock*> locks;
    for (const ForeignStep& step : game.steps) {
        if (const auto* lock = std::get_if<ForeignLock>(&step.what))
            locks.push_back(lock);
    }
    if (locks.empty())
        return false;
    switch (goal.mode) {
    case JstrisMode::Sprint:
        return game.totals.lines >= goal.lines &&
               game.totals.lines - locks.back()->lines < goal.lines;
    case JstrisMode::Ultra: return std::chrono::abs(game.end - ultraLength) <= durationSlack;
    case JstrisMode::DoubleSpins:
        // Any other clear ends the game.
        return std::all_of(locks.begin(), locks.end() - 1, [](const ForeignLock* lock) {
            return lock->lines == 0 || (lock->lines == 2 && lock->spin != Spin::None);
        });
    case JstrisMode::AllClears: return playback.longestWithoutAllClear <= 10;
    }
    return false;
}

Error tooManyActions()
{
    return {JstrisReader::tr("The game has too many actions: the limit is %1.").arg(actionLimit)};
}

Result<std::vector<jstris::RecordedAction>> actionsLasting(const QString& data, Millis duration)
{
    using enum jstris::ActionStream::Stop;
    const Error damaged{JstrisReader::tr("The replay is damaged: its actions cannot be read.")};
    const auto bytes =
        QByteArray::fromBase64Encoding(data.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes)
        return damaged;
    for (const auto idle : {jstris::IdleTime::Ignored, jstris::IdleTime::Added}) {
        jstris::ActionStream stream =
            jstris::readActions(bytes.decoded.toStdString(), actionLimit, idle);
        if (stream.stop == NotCovered) {
            return Error{JstrisReader::tr("The game has solid rows, wide garbage or changes to its "
                                          "board or pieces, which Luofang does not cover.")};
        }
        if (stream.stop == TooMany)
            return tooManyActions();
        if (stream.stop == CutShort || stream.actions.empty())
            return damaged;
        // Each row of garbage is a step of its own.
        int steps = 0;
        for (const jstris::RecordedAction& action : stream.actions)
            steps += action.kind == jstris::ActionKind::Garbage ? action.amount : 1;
        if (steps > jstrisStepLimit)
            return tooManyActions();
        if (std::chrono::abs(duration - stream.actions.back().at) <= durationSlack)
            return std::move(stream.actions);
    }
    return Error{
        JstrisReader::tr("Played again, the game does not last as long as the replay states.")};
}

Result<ForeignGame> playJstris(const QJsonObject& root)
{
    std::optional<Error> fault;
    ImportFields f(root[u"c"], fault);
    for (const char* name : {"v", "seed", "m", "gameStart", "gameEnd"})
        f.require(name);
    double version = 0;
    double start = 0;
    double end = 0;
    int mode = 0;
    jstris::ActionScript script;
    f.number("v", version, 3, 3.9);
    f.number("gameStart", start, 0, latestInstant);
    f.number("gameEnd", end, start, latestInstant);
    f.integer("m", mode, 0, std::numeric_limits<int>::max());
    f.integer("softDropId", script.softDropSpeed, 0, 4);
    f.fixed("r");
    if (!f.value("seed").isString() || f.value("seed").toString().size() > 64)
        f.refuse("seed");
    if (fault)
        return *fault;
    const std::optional<JstrisGoal> goal = goalOfMode(mode);
    if (!goal) {
        return Error{JstrisReader::tr(
            "Of Jstris's modes, Luofang covers only Sprint, Ultra, 20TSD and PC Mode.")};
    }

    const Millis duration{static_cast<Millis::rep>(end - start)};
    auto actions = actionsLasting(root[u"d"].toString(), duration);
    if (!actions)
        return actions.error();
    script.seed = f.value("seed").toString().toStdU16String();
    script.isSprint = goal->mode == JstrisMode::Sprint;
    script.actions = std::move(*actions);

    jstris::Playback playback = jstris::playActions(script);
    if (playback.impossibleAt) {
        return Error{JstrisReader::tr("Played again, the action at %1 ms is not possible.")
                         .arg(playback.impossibleAt->count())};
    }
    if (!meetsGoal(playback, *goal))
        return Error{
            JstrisReader::tr("Played again, the game does not meet the goal of its mode.")};

    ForeignGame& game = playback.game;
    game.end = std::max<Time>(game.end, duration);
    if (script.isSprint) {
        game.kind = ForeignKind::Sprint;
        game.goalLines = goal->lines;
        game.ending = ForeignEnding::Finished;
    } else if (goal->mode == JstrisMode::Ultra) {
        game.kind = ForeignKind::Timed;
    }
    return std::move(game);
}

} // namespace

Result<ImportedFile> readJstrisCode(const QString& text)
{
    QString code = text;
    code.removeIf([](QChar character) { return character.isSpace(); });
    const auto unpacked = jstris::unpackLzString(code.toLatin1().toStdString(), unpackedLimit);
    if (const auto* json = std::get_if<std::u16string>(&unpacked)) {
        const Result<QJsonObject> root = parseJsonObject(QString::fromStdU16String(*json).toUtf8());
        if (root)
            return readJstris(*root);
    } else if (std::get<jstris::UnpackFault>(unpacked) == jstris::UnpackFault::TooLong) {
        return Error{JstrisReader::tr(
                         "The Jstris code unpacks to too much text: the limit is %1 characters.")
                         .arg(unpackedLimit)};
    }
    return Error{JstrisReader::tr("The Jstris code is damaged or incomplete.")};
}

Result<ImportedFile> readJstris(const QJsonObject& root)
{
    if (!root[u"c"].isObject() || !root[u"d"].isString())
        return Error{JstrisReader::tr("The Jstris code is damaged or incomplete.")};
    ImportedFile file{ImportSource::Jstris, {}, {}};
    if (const double start = root[u"c"][u"gameStart"].toDouble();
        start > 0 && start <= latestInstant)
        file.played = QDateTime::fromMSecsSinceEpoch(static_cast<qint64>(start), QTimeZone::utc());
    file.rounds.emplace_back().push_back({{}, playJstris(root)});
    return file;
}

} // namespace luofang
