// Imported games as the rest of the product sees them, and League against real league games.

#include "core/formats/board_text.h"
#include "core/formats/import/imported_match.h"
#include "core/formats/presets.h"
#include "core/game/timeline.h"
#include "core/store/history.h"
#include "tests/support/cli_run.h"
#include "tests/support/stored_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace luofang;
using namespace luofang::test;

namespace {

QList<QJsonObject> placementsOf(const QString& file)
{
    return jsonLines(sharedPath("cases/tetrio/placements/" + file + ".jsonl"));
}

Cells cellsOf(const QJsonValue& list)
{
    Cells cells;
    for (int i = 0; i < 4; ++i)
        cells[i] = {list[i][0].toInt(), list[i][1].toInt()};
    std::ranges::sort(cells);
    return cells;
}

QString samplePath(const QString& name)
{
    return sourcePath("tests/import/samples/" + name);
}

QJsonValue printed(const QStringList& words, int expectedStatus = 0)
{
    const CliRun run = runCli(words);
    return run.status == expectedStatus ? run.json : QJsonValue();
}

} // namespace

class ImportedGamesTest : public QObject {
    Q_OBJECT

private slots:
    void realGamesBecomeOurTurns()
    {
        const QList<QJsonObject> index = jsonLines(sharedPath("cases/tetrio/index.jsonl"));
        if (index.isEmpty())
            QSKIP("The shared cases are not here.");
        int games = 0;
        for (const QJsonObject& entry : index) {
            const QString file = entry["file"].toString();
            const ImportedMatch match = *ImportedMatch::load(sharedPath("cases/tetrio/" + file));
            const QList<QJsonObject> placements = placementsOf(file);
            for (const QJsonValue result : entry["results"].toArray()) {
                const Result<Recording>& game =
                    match.rounds[result["round"].toInt()][result["player"].toInt()].game;
                QVERIFY2(static_cast<bool>(game) == result["covered"].toBool(), qPrintable(file));
                if (!game)
                    continue;
                ++games;
                const Timeline timeline(
                    decodeReplay(encodeReplay({{{{}, *game}}}))->players[0].recording);
                QCOMPARE(std::ssize(timeline.moves()), result["pieces"].toInt());
                QCOMPARE(playedOut(*game).stats().score, result["score"].toInteger());
                for (const QJsonObject& real : placements) {
                    if (real["round"] != result["round"] || real["player"] != result["player"])
                        continue;
                    const Timeline::Move& move = timeline.moves()[real["n"].toInt()];
                    const Game turn = timeline.gameAt(move.start);
                    QVERIFY2(move.locked.cells == cellsOf(real["cells"]), qPrintable(file));
                    QStringList rows =
                        real["board_before"].toVariant().toStringList().replaceInStrings("G", "X");
                    QCOMPARE(boardRows(turn.board()), rows);
                }
            }
        }
        QCOMPARE(games, 251);
    }

    // Each real lock, with its spin and the garbage that waited, under our own League rules.
    void leagueAttacksAsTheRealLeagueDoes()
    {
        const QFileInfoList files =
            QDir(sharedPath("cases/tetrio")).entryInfoList({"new-v19-league-*"});
        if (files.isEmpty())
            QSKIP("The shared cases are not here.");
        const Rules league = *findRules("league");
        int locks = 0;
        int surges = 0;
        int openers = 0;
        for (const QFileInfo& file : files) {
            Streak streak;
            int sent = 0;
            for (const QJsonObject& real : placementsOf(file.fileName())) {
                if (real["n"] == 0)
                    streak = {}, sent = 0;
                Board board = *parseBoard(
                    real["board_before"].toVariant().toStringList().join('/').replace('G', 'X'));
                board.place(cellsOf(real["cells"]),
                            *pieceTypeOf(real["piece"].toString()[0].toLatin1()));
                const int garbage = board.garbageRowCount();
                const int lines = std::popcount(board.clearFullRows());
                const auto spin =
                    Spin(QStringList{"none", "mini", "full"}.indexOf(real["spin"].toString()));
                const Clear clear = streak.add(league, lines, spin, board.isEmpty());
                const Time at = Time{std::chrono::seconds{real["frame"].toInt()}} / 60;
                if (at >= league.attack.growsFrom)
                    continue;

                const Exchange ours =
                    exchangeOf(league, clear,
                               {.waiting = real["pending"].toInt(),
                                .garbageCleared = garbage - board.garbageRowCount(),
                                .pieces = real["n"].toInt(),
                                .sent = sent,
                                .at = at});
                const QByteArray where =
                    file.fileName().toUtf8() + QJsonDocument(real).toJson(QJsonDocument::Compact);
                QVERIFY2(ours.attack == real["attack"].toInt() && ours.sent == real["sent"].toInt(),
                         where.constData());
                sent += ours.sent;
                ++locks;
                surges +=
                    ours.packets[0] > 0 || surgeOf(league.attack, clear.brokenChain) > 0 ? 1 : 0;
                openers += ours.cancelled > ours.attack ? 1 : 0;
            }
        }
        QVERIFY(surges > 0 && openers > 0);
        qInfo("%d locks agree, with %d surges and %d opener bonuses", locks, surges, openers);
    }

    void aMatchIsKeptOnceWithItsFile()
    {
        const Scratch scratch;
        History history(scratch / "history.sqlite");
        const QByteArray bytes = contentOf(samplePath("match.ttrm"));
        const ImportedMatch match = *ImportedMatch::load(samplePath("match.ttrm"));
        const QString second = match.names().at(1);
        QCOMPARE(*history.addImported(match, {second.toUpper()}), 2);
        QCOMPARE(*history.addImported(match, {}), 0);
        QCOMPARE(
            *history.addImported(
                *ImportedMatch::of("\xEF\xBB\xBF" + QByteArray(bytes).replace("\n", "\r\n")), {}),
            0);

        const GameRecords records = *history.all();
        for (const GameRecord& record : records) {
            QCOMPARE(record.name, second);
            QVERIFY(!record.ranked);
            QCOMPARE(history.original(record.id)->content, bytes);
            QVERIFY(history.replay(record.id)->isImported());
        }
        QVERIFY(history.remove(std::array{records[0].id}));
        QCOMPARE(history.original(records[1].id)->name, "match.ttrm");
        QCOMPARE(*history.addImported(match, {}), 1);
    }

    void aSprintEntersNoHighScores()
    {
        const Scratch scratch;
        History history(scratch / "history.sqlite");
        for (const char* file : {"solo.ttr", "old_solo.ttr", "jstris.txt"})
            QCOMPARE(*history.addImported(*ImportedMatch::load(samplePath(file)), {}), 1);
        QVERIFY(std::ranges::none_of(*history.all(), &GameRecord::ranked));
    }

    void aCodeIsFoundAmongWordsAndALinkIsNotFetched()
    {
        const QString code = QString::fromUtf8(contentOf(samplePath("jstris.txt"))).trimmed();
        for (const QString around : {"my run: %1 thanks", "\"%1\"", "```\n%1\n```", "看看：%1。"})
            QVERIFY2(ImportedMatch::load(around.arg(code))->rounds[0][0].game, qPrintable(around));
        QVERIFY(ImportedMatch::load("https://tetr.io/#R:1")
                    .error()
                    .message.contains("fetches nothing"));

        const QTemporaryDir empty;
        QVERIFY(!importPaths({empty.path()}));
        QCOMPARE(importPaths({empty.path(), samplePath("solo.ttr")})->size(), 1);
    }

    void theFrozenImportOpens()
    {
        const Replay frozen = *loadReplay(samplePath("imported-2.lfr"));
        QVERIFY(frozen.isImported());
        QCOMPARE(playedOut(frozen.players[1].recording).board().garbageRowCount(), 3);
    }

    void theCommandListsChecksAndStores()
    {
        QFile::remove(historyPath());
        const QJsonValue result = printed({"import", samplePath("match.ttrm"), "--moves"});
        QCOMPARE(result["source"], "tetrio");
        const QJsonArray games = result["games"].toArray();
        QCOMPARE(games.size(), 4);
        QCOMPARE(games[3]["round"], 1);
        QCOMPARE(games[0]["sent"], 3);
        QCOMPARE(games[0]["verified"], true);
        QCOMPARE(games[0]["moves"].toArray().size(), games[0]["pieces"].toInt());
        QVERIFY(!QFileInfo::exists(historyPath()));

        const QJsonValue review =
            printed({"review", samplePath("match.ttrm"), "--round", "1", "--seat", "1"});
        QCOMPARE(review["moves"].toArray().size(), games[3]["pieces"].toInt(-1));
        QCOMPARE(printed({"import", contentOf(samplePath("jstris.txt"))})["source"], "jstris");
        QCOMPARE(printed({"import", samplePath({}), "--store"})["files"].toArray().size(), 6);
        QCOMPARE(printed({"import", samplePath("match.ttrm"), "--store"})["stored"], 0);
    }

    void theCommandFailsIfNoGameAgrees()
    {
        const Scratch scratch;
        QVERIFY(writeFile(scratch / "wrong.ttr",
                          contentOf(samplePath("solo.ttr"))
                              .replace("\"piecesplaced\": 1", "\"piecesplaced\": 2")));
        const QJsonValue game = printed({"import", scratch / "wrong.ttr"}, 1)["games"][0];
        QCOMPARE(game["verified"], false);
        QVERIFY(game["reason"].toString().contains("pieces"));
    }
};

QTEST_GUILESS_MAIN(ImportedGamesTest)
#include "imported_games_test.moc"
