#include "tetrio_reader.h"

#include "tetrio_check.h"
#include "tetrio_events.h"
#include "tetrio_option_fields.h"

#include <algorithm>

namespace luofang {
namespace {

struct TetrioReader {
    Q_DECLARE_TR_FUNCTIONS(TetrioReader)
};

constexpr int roundLimit = 200;
constexpr int playerLimit = 100;
constexpr std::int64_t workOfAnyFile = 3'000'000;
constexpr std::int64_t workOfByte = 4;

/// One player's game, wherever the layout keeps its parts.
struct TetrioEntry {
    QString name;
    QJsonObject game;
    QJsonObject options;
};

QJsonObject optionsOfGame(const QJsonObject& game)
{
    if (game.contains(u"options"))
        return game[u"options"].toObject();
    for (const QJsonValue event : game[u"events"].toArray()) {
        if (event[u"type"].toString() == u"full")
            return event[u"data"][u"options"].toObject();
    }
    return {};
}

/// `user` may be missing, as in old matches.
TetrioEntry entryOfGame(const QJsonValue& game, const QJsonValue& user)
{
    TetrioEntry entry{plainImportText(user[u"username"]), game.toObject(),
                      optionsOfGame(game.toObject())};
    if (entry.name.isEmpty())
        entry.name = plainImportText(entry.options.value(u"username"));
    return entry;
}

ForeignEnding endingOfReason(const QString& reason)
{
    if (reason == u"winner")
        return ForeignEnding::Won;
    if (reason == u"clear")
        return ForeignEnding::Finished;
    const bool isTopOut = reason.startsWith(u"topout") || reason == u"garbagesmash";
    return isTopOut ? ForeignEnding::ToppedOut : ForeignEnding::Left;
}

void describeGoal(const QJsonObject& options, qsizetype players, ForeignGame& game)
{
    const auto goal = [&](const QString& part) {
        const QJsonValue flat = options["objective_" + part];
        return flat.isUndefined() ? options[u"objective"][part] : flat;
    };
    const int lines = goal("count").toInt();
    if (players == 2) {
        game.kind = ForeignKind::Duel;
    } else if (goal("type").toString() == u"lines" && lines > 0) {
        game.kind = ForeignKind::Sprint;
        game.goalLines = lines;
    } else if (goal("type").toString() == u"timed" && goal("time").toInt() > 0) {
        game.kind = ForeignKind::Timed;
    }
}

/// The date in a file is no guide to its rules, so each era is tried, the latest first.
Result<ForeignGame> playInAnyEra(tetrio::Script& script, const TetrioStatement& stated,
                                 tetrio::WorkBudget& work)
{
    using enum tetrio::Era;
    std::optional<Error> firstFault;
    for (const tetrio::Era era : {Current, BeforeMay2025, BeforeFebruary2025}) {
        script.options.era = era;
        std::optional<tetrio::Replayed> replayed = tetrio::playAgain(script, work);
        if (!replayed)
            break;
        const Status agreement = checkTetrioGame(*replayed, stated);
        if (agreement)
            return std::move(replayed->game);
        firstFault = firstFault.value_or(agreement.error());
        if (script.options.version != 19 || !script.options.attack.enabled)
            break;
    }
    return firstFault.value_or(Error{
        TetrioReader::tr("The game takes far more work to play than a real one of its size.")});
}

Result<ForeignGame> playEntry(const TetrioEntry& entry, qsizetype players, tetrio::WorkBudget& work)
{
    if (players > 2)
        return Error{TetrioReader::tr("Luofang does not cover rounds of more than two players.")};
    if (entry.options[u"zenith"].toBool())
        return Error{TetrioReader::tr("Luofang does not cover Quick Play.")};
    std::optional<Error> fault;
    tetrio::Script script;
    script.options = readTetrioOptions({entry.options, fault});
    if (fault)
        return *fault;
    const Result<QJsonObject> end =
        readTetrioEvents(entry.game[u"events"].toArray(), entry.options, script);
    if (!end)
        return end.error();

    const QJsonObject last = end->contains(u"export") ? end->value(u"export").toObject() : *end;
    const QJsonObject results = entry.game[u"results"].toObject(last);
    script.ending =
        endingOfReason(end->value(u"reason").toString(results[u"gameoverreason"].toString()));
    Result<ForeignGame> game = playInAnyEra(
        script, {results[u"stats"].toObject(), last[u"game"][u"board"].toArray()}, work);
    if (game)
        describeGoal(entry.options, players, *game);
    return game;
}

Result<std::vector<std::vector<TetrioEntry>>> entriesOfFile(const QJsonObject& root)
{
    const bool isNew = root.contains(u"replay");
    const QJsonValue body = isNew ? root[u"replay"] : root[u"data"];
    const Error noGame{TetrioReader::tr("The replay holds no game.")};
    std::vector<std::vector<TetrioEntry>> entries;
    if (body[u"events"].isArray()) {
        entries.push_back({entryOfGame(body, isNew ? root[u"users"][0] : root[u"user"])});
        return entries;
    }

    const QJsonArray rounds = (isNew ? body[u"rounds"] : body).toArray();
    if (rounds.size() > roundLimit)
        return Error{
            TetrioReader::tr("The replay has too many rounds: the limit is %1.").arg(roundLimit)};
    const Error crowded{
        TetrioReader::tr("The replay has too many players: the limit is %1.").arg(playerLimit)};
    for (const QJsonValue round : rounds) {
        const QJsonArray players = (isNew ? round : round[u"replays"]).toArray();
        if (players.size() > playerLimit)
            return crowded;
        std::vector<TetrioEntry>& games = entries.emplace_back();
        for (const QJsonValue player : players)
            games.push_back(isNew ? entryOfGame(player[u"replay"], player)
                                  : entryOfGame(player, {}));
    }
    if (std::ranges::all_of(entries, [](const auto& games) { return games.empty(); }))
        return noGame;
    // An empty round keeps its number, and is refused like any other damaged game.
    for (std::vector<TetrioEntry>& games : entries) {
        if (games.empty())
            games.emplace_back();
    }
    return entries;
}

} // namespace

Result<ImportedFile> readTetrio(const QJsonObject& root, qsizetype fileSize)
{
    const auto entries = entriesOfFile(root);
    if (!entries)
        return entries.error();

    ImportedFile file{ImportSource::Tetrio,
                      QDateTime::fromString(plainImportText(root[u"ts"]), Qt::ISODateWithMs),
                      {}};
    tetrio::WorkBudget work(workOfAnyFile + workOfByte * fileSize);
    for (const std::vector<TetrioEntry>& games : *entries) {
        ImportedRound& round = file.rounds.emplace_back();
        for (const TetrioEntry& entry : games)
            round.push_back({entry.name, playEntry(entry, std::ssize(games), work)});
    }
    return file;
}

} // namespace luofang
