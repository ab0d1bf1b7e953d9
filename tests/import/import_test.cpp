#include "core/base/files.h"
#include "core/formats/foreign/foreign_board.h"
#include "core/formats/import/import_file.h"
#include "core/formats/tetrio/tetrio_random.h"
#include "core/formats/tetrio/tetrio_scorer.h"
#include "core/formats/tetrio/tetrio_script.h"
#include "tests/support/stored_files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTest>

#include <bit>

using namespace luofang;
using tetrio::frameTime;

namespace {

QByteArray sample(const QString& name)
{
    return test::contentOf(test::sourcePath("tests/import/samples/" + name));
}

/// Why the file or its first faulty game is refused, or nothing.
QString refusalOf(const QByteArray& bytes)
{
    const auto file = readImport(bytes);
    if (!file)
        return file.error().message;
    for (const ImportedRound& round : file->rounds) {
        for (const ImportedPlayer& player : round) {
            if (!player.game)
                return player.game.error().message;
        }
    }
    return {};
}

ForeignGame firstGame(const QByteArray& bytes)
{
    const auto file = readImport(bytes);
    return file && file->rounds[0][0].game ? *file->rounds[0][0].game : ForeignGame{};
}

template <class What>
std::vector<What> stepsOf(const ForeignGame& game)
{
    std::vector<What> found;
    for (const ForeignStep& step : game.steps) {
        if (const auto* what = std::get_if<What>(&step.what))
            found.push_back(*what);
    }
    return found;
}

QString lettersOf(const std::vector<PieceType>& pieces)
{
    QString letters;
    for (const PieceType type : pieces)
        letters += letterOf(type);
    return letters;
}

QJsonArray rowsOf(const ForeignBoard& board, int width)
{
    QJsonArray rows;
    const std::string& letters = board.letters();
    const std::size_t end = letters.find_last_not_of(ForeignBoard::empty) + 1;
    for (std::size_t start = 0; start < end; start += width)
        rows.prepend(QString::fromStdString(letters.substr(start, width)));
    return rows;
}

/// Rebuilds a game from its steps alone, and describes each lock as the cases do. Stops at a step
/// that is out of order or cannot be.
struct Rebuilt {
    QList<QJsonObject> locks;
    bool isSound = false;
    int allClears = 0;

    explicit Rebuilt(const ForeignGame& game)
    {
        ForeignBoard board(game.width, game.height + game.hiddenRows);
        std::size_t dealt = 1;
        PieceType current = game.sequence.at(0);
        std::optional<PieceType> held;
        const auto nextPiece = [&] {
            return game.sequence.at(std::min(dealt++, game.sequence.size() - 1));
        };
        const auto beginTurn = [&] {
            return QJsonObject{{"current", lettersOf({current})},
                               {"queue", lettersOf(game.sequence).mid(dealt, game.previews)},
                               {"hold", held ? QJsonValue(lettersOf({*held})) : QJsonValue()},
                               {"held", false},
                               {"garbage", QJsonArray()}};
        };
        QJsonObject turn = beginTurn();
        Cells shown{};
        Time now{};
        int waiting = 0;
        for (const ForeignStep& step : game.steps) {
            if (step.at < std::exchange(now, step.at) || now > game.end)
                return;
            if (const auto* move = std::get_if<ForeignMove>(&step.what)) {
                shown = move->cells;
                if (move->type != current || !board.fits(shown) || !std::ranges::is_sorted(shown))
                    return;
            } else if (std::holds_alternative<ForeignHold>(step.what)) {
                const auto before = std::exchange(held, current);
                current = before ? *before : nextPiece();
                turn["held"] = true;
            } else if (const auto* rows = std::get_if<ForeignWaiting>(&step.what)) {
                waiting = rows->rows;
            } else if (const auto* rise = std::get_if<ForeignRise>(&step.what)) {
                board.rise(rise->hole);
                locks.last()["garbage"] = locks.last()["garbage"].toArray() << rise->hole;
            } else if (const auto* lock = std::get_if<ForeignLock>(&step.what)) {
                turn["board_before"] = rowsOf(board, game.width);
                if (lock->type != current || lock->cells != shown || !board.fits(shown) ||
                    board.lock(current, shown).lines != lock->lines)
                    return;
                allClears += board.isEmpty() ? 1 : 0;
                turn["pending"] = waiting;
                describe(*lock, now, turn);
                locks.append(turn);
                current = nextPiece();
                turn = beginTurn();
            }
        }
        isSound = true;
    }

    static void describe(const ForeignLock& lock, Time at, QJsonObject& turn)
    {
        QJsonArray cells;
        for (const Point cell : lock.cells)
            cells.append(QJsonArray{cell.x, cell.y});
        turn["cells"] = cells;
        turn["piece"] = lettersOf({lock.type});
        turn["spin"] = std::array{"none", "mini", "full"}[indexOf(lock.spin)];
        turn["lines"] = lock.lines;
        turn["attack"] = lock.attack;
        turn["sent"] = lock.sent;
        turn["frame"] = static_cast<double>(at.count()) / frameTime.count();
    }
};

/// The first field in which a lock differs from the case's, or nothing.
QString differenceOf(const QJsonObject& ours, const QJsonObject& theirs)
{
    for (const QString& key : ours.keys()) {
        bool agrees = ours[key] == theirs[key];
        if (key == "frame") {
            const double into = ours[key].toDouble() - theirs[key].toDouble();
            agrees = into >= 0 && into <= 1;
        } else if (key == "cells") {
            const QJsonArray cells = ours[key].toArray();
            agrees = std::all_of(cells.begin(), cells.end(), [&](const QJsonValue& cell) {
                return theirs[key].toArray().contains(cell);
            });
        }
        if (!agrees)
            return key + ": " + QJsonDocument(ours).toJson(QJsonDocument::Compact);
    }
    return {};
}

QByteArray withOptions(const QByteArray& options)
{
    return sample("solo.ttr").replace(R"("g": 0,)", R"("g": 0, )" + options + ',');
}

QByteArray withEvents(QByteArray file, const QByteArray& events)
{
    return file.replace(R"("events": [)", R"("events": [)" + events);
}

QByteArray packet(int frame, int id, int rows)
{
    const QString event =
        R"({"frame":%1,"type":"ige","data":{"type":"%2","data":{"type":"garbage","cid":%3,"amt":%4}}},)";
    return (event.arg(frame).arg("interaction").arg(id).arg(rows) +
            event.arg(frame).arg("interaction_confirm").arg(id).arg(rows))
        .toUtf8();
}

/// The Jstris sample with other actions, each four hex digits of time and code.
QByteArray withActions(const QByteArray& hex)
{
    QJsonObject root = QJsonDocument::fromJson(sample("jstris.json")).object();
    root["d"] = QString(QByteArray::fromHex(hex).toBase64());
    return QJsonDocument(root).toJson();
}

/// A short code in which every word is the one before and a letter more.
QByteArray lzBomb()
{
    std::vector<bool> bits;
    const auto put = [&](unsigned number, unsigned count) {
        for (unsigned i = 0; i < count; ++i)
            bits.push_back((number >> i & 1) != 0);
    };
    unsigned words = 3;
    for (const char letter : {'{', '"', 'c'}) {
        put(0, std::bit_width(words));
        put(letter, 8);
        words += words == 3 ? 1 : 2;
    }
    for (; words < 10'000; ++words)
        put(words, std::bit_width(words));
    QByteArray bytes((std::ssize(bits) + 7) / 8, '\0');
    for (std::size_t i = 0; i < bits.size(); ++i)
        bytes.data()[i / 8] |= static_cast<char>(bits[i] ? 0x80 >> i % 8 : 0);
    return bytes.toBase64().replace('/', '-');
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void playsRealTetrioGamesPieceForPiece()
    {
        const QString folder = test::sharedPath("cases/tetrio/");
        if (!QDir(folder).exists())
            QSKIP("The shared cases are not here.");
        int covered = 0;
        for (const QJsonObject& entry : test::jsonLines(folder + "index.jsonl")) {
            const QString name = entry["file"].toString();
            const QByteArray bytes = test::contentOf(folder + name);
            QVERIFY2(looksLikeImport(bytes), qPrintable(name));
            const auto file = readImport(bytes);
            QVERIFY2(file, qPrintable(name));
            const auto placements = test::jsonLines(folder + "placements/" + name + ".jsonl");
            for (const QJsonValue stated : entry["results"].toArray()) {
                const ImportedPlayer& player =
                    file->rounds.at(stated["round"].toInt()).at(stated["player"].toInt());
                QVERIFY2(static_cast<bool>(player.game) == stated["covered"].toBool(),
                         qPrintable(name));
                if (!player.game)
                    continue;
                ++covered;
                if (entry["mode"] == "league")
                    QCOMPARE(player.game->hasLeagueRules, entry["layout"] == "new");
                const Rebuilt rebuilt(*player.game);
                QVERIFY2(rebuilt.isSound, qPrintable(name));
                QCOMPARE(rebuilt.locks.size(), stated["pieces"].toInt());
                int compared = 0;
                for (const QJsonObject& placement : placements) {
                    if (placement["round"] != stated["round"] ||
                        placement["player"] != stated["player"])
                        continue;
                    const QString difference =
                        differenceOf(rebuilt.locks.value(compared++), placement);
                    QVERIFY2(difference.isEmpty(), qPrintable(name + ' ' + difference));
                }
                QCOMPARE(compared, rebuilt.locks.size());
            }
        }
        QVERIFY(covered >= 251);
    }

    void playsRealJstrisGames()
    {
        const QString folder = test::sharedPath("cases/jstris/");
        if (!QDir(folder).exists())
            QSKIP("The shared cases are not here.");
        const ForeignGame sprint = firstGame(test::contentOf(folder + "sprint-40.txt"));
        QCOMPARE(sprint.totals.pieces, 102);
        QCOMPARE(sprint.totals.lines, 40);
        QCOMPARE(sprint.goalLines, 40);
        QCOMPARE(toMillis(sprint.steps.back().at), 15'608);
        QCOMPARE(toMillis(sprint.end), 15'614);
        QVERIFY(Rebuilt(sprint).isSound);

        const ForeignGame clears = firstGame(test::contentOf(folder + "pc-mode.txt"));
        QCOMPARE(clears.totals.pieces, 2409);
        QCOMPARE(toMillis(clears.end), 4'183'532);
        const Rebuilt rebuilt(clears);
        QVERIFY(rebuilt.isSound);
        QCOMPARE(rebuilt.allClears, 242);
    }

    void readsSoloGames()
    {
        const auto file = readImport(sample("solo.ttr"));
        QVERIFY(file);
        QCOMPARE(file->source, ImportSource::Tetrio);
        QCOMPARE(file->played.toSecsSinceEpoch(), 1'754'734'272);
        QCOMPARE(file->rounds[0][0].name, "ann");
        const ForeignGame game = firstGame(sample("solo.ttr"));
        QCOMPARE(game.kind, ForeignKind::Sprint);
        QCOMPARE(game.goalLines, 1);
        QCOMPARE(game.ending, ForeignEnding::Finished);
        QCOMPARE(lettersOf(game.sequence), "IOTSZLJ");
        // The I appears, drops and locks, and the O appears.
        QCOMPARE(game.steps.size(), 4U);
        QCOMPARE(game.steps[2].at, frameTime * 21 / 2);
        const auto& lock = std::get<ForeignLock>(game.steps[2].what);
        QCOMPARE(lock.cells, (Cells{{{0, 0}, {1, 0}, {2, 0}, {3, 0}}}));
        QCOMPARE(lock.keys, 1);
        QCOMPARE(lock.score, 3642);

        const ForeignGame old = firstGame(sample("old_solo.ttr"));
        QCOMPARE(old.kind, ForeignKind::Timed);
        QCOMPARE(old.totals.score, 3610);
    }

    void readsAMatchWithAnAttack()
    {
        const auto file = readImport(sample("match.ttrm"));
        QVERIFY(file);
        QCOMPARE(file->rounds.size(), 2U);
        QCOMPARE(file->rounds[1][1].name, file->rounds[0][0].name);
        const ForeignGame& winner = *file->rounds[0][0].game;
        QCOMPARE(winner.kind, ForeignKind::Duel);
        QCOMPARE(winner.ending, ForeignEnding::Won);
        QCOMPARE(winner.totals.sent, 3);

        const ForeignGame& loser = *file->rounds[0][1].game;
        QCOMPARE(loser.ending, ForeignEnding::Left);
        const ForeignAttack attack = stepsOf<ForeignAttack>(loser).at(0);
        QCOMPARE(attack.rows, 3);
        QCOMPARE(attack.ripeAt, 40 * frameTime);
        QCOMPARE(attack.hole.value_or(-1), 3);
        QCOMPARE(Rebuilt(loser).locks.at(0).value("garbage"), (QJsonArray{3, 3, 3}));
        QCOMPARE(stepsOf<ForeignWaiting>(loser).at(1).rows, 0);
    }

    void findsThePlayersOfAnOldMatch()
    {
        const auto file = readImport(sample("old_match.ttrm"));
        QVERIFY(file);
        const ImportedPlayer& loser = file->rounds[0].at(1);
        QCOMPARE(loser.name, "bob");
        QVERIFY(loser.game);
        QCOMPARE(stepsOf<ForeignRise>(*loser.game).at(0).hole, 2);
    }

    void opensTheOtherGamesWhenOneDisagrees()
    {
        QByteArray bytes = sample("match.ttrm");
        bytes.replace(bytes.indexOf("3642"), 4, "3643");
        const auto file = readImport(bytes);
        QVERIFY(file);
        QVERIFY(!file->rounds[0][0].game);
        QVERIFY(refusalOf(bytes).contains("score: 3642, but the file states 3643"));
        QVERIFY(file->rounds[0][1].game && file->rounds[1][0].game);
    }

    void findsTheEraThatGivesTheStatedBoard_data()
    {
        QTest::addColumn<QByteArray>("garbage");
        const QByteArray today = R"([null,"gb","gb","gb"])";
        const QByteArray earlier = R"(["gb","gb","gb",null])";
        QTest::newRow("today") << today;
        QTest::newRow("no draw on cancelling") << earlier;
        QTest::newRow("shorter opener") << earlier + ',' + today;
    }

    // Packets of two rows and of one wait. An attack of one cancels two rows in the opener phase.
    void findsTheEraThatGivesTheStatedBoard()
    {
        QFETCH(QByteArray, garbage);
        const qsizetype rows = garbage.count('[');
        QByteArray bytes = withOptions(R"("hasgarbage":true,"allclear_garbage":1,"openerphase":1)");
        bytes = withEvents(bytes, packet(1, 1, 2) + packet(1, 2, 1));
        bytes.replace(R"({"frame": 30,)",
                      R"({"frame":25,"type":"keydown","data":{"key":"hardDrop"}}, {"frame": 30,)");
        bytes.replace(R"({"reason": "clear"})",
                      R"({"game":{"board":[)" +
                          QByteArray("[null,null,null,null],").repeated(38 - rows) +
                          QByteArray(R"([null,"o","o",null],)").repeated(2) + garbage + "]}}");
        bytes.replace(R"("piecesplaced": 1)", R"("piecesplaced": 2)")
            .replace("3642", "3684")
            .replace(R"("attack": 0)", R"("attack": 1)");
        QCOMPARE(refusalOf(bytes), QString());
        QCOMPARE(std::ssize(stepsOf<ForeignRise>(firstGame(bytes))), rows);
    }

    void dealsAsTetrioDoes()
    {
        tetrio::Options options;
        options.seed = 172'833'064;
        QCOMPARE(lettersOf(tetrio::Dealer(options).sequence(14)), "LSTOZJITOSIJZL");
        QCOMPARE(tetrio::Generator(options.seed).below(10), 6);
    }

    void releasesASurgeInThreePackets()
    {
        tetrio::Options options;
        options.attack = {.enabled = true, .charging = true, .chargeBase = 3};
        tetrio::Scorer scorer(options);
        tetrio::Generator chance(1);
        for (int i = 0; i < 6; ++i) {
            QCOMPARE(scorer.lock({{4, 0}}, chance).packets[3], i == 0 ? 4 : 5);
            scorer.lock({}, chance);
        }
        QCOMPARE(scorer.lock({{2, 0}}, chance).packets, (std::array{2, 2, 1, 1, 0}));
    }

    void readsJstrisInEveryForm()
    {
        const QByteArray code = sample("jstris.txt");
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        for (const QByteArray& bytes :
             {code, sample("jstris.json"), QByteArray(utf16(QString(code))),
              QByteArray("\xEF\xBB\xBF \r\n" + code.left(2) + "\r\n" + code.mid(2))}) {
            QVERIFY(looksLikeImport(bytes));
            const ForeignGame game = firstGame(bytes);
            QCOMPARE(lettersOf(game.sequence).left(7), "TOZSILJ");
            const auto locks = stepsOf<ForeignLock>(game);
            QCOMPARE(locks.size(), 2U);
            QCOMPARE(locks[0].cells, (Cells{{{0, 0}, {1, 0}, {1, 1}, {2, 0}}}));
            QCOMPARE(locks[1].cells, (Cells{{{7, 1}, {8, 0}, {8, 1}, {9, 0}}}));
            QCOMPARE(toMillis(game.steps.back().at), 4100);
        }
    }

    void knowsItsFiles()
    {
        for (const char* name : {"solo.ttr", "match.ttrm", "old_solo.ttr", "old_match.ttrm"})
            QVERIFY(looksLikeImport(sample(name)));
        const auto ruleFiles = QDir(test::sourcePath("resources/rules")).entryInfoList(QDir::Files);
        QVERIFY(!ruleFiles.isEmpty());
        for (const QFileInfo& file : ruleFiles)
            QVERIFY(!looksLikeImport(test::contentOf(file.filePath())));
        for (const char* text : {"", "v115@vhAAgH", "LFR\x1A", R"({"name": "replay"})"})
            QVERIFY(!looksLikeImport(text));
    }

    void keepsNamesPlain()
    {
        const QByteArray name = R"(<b>\n\u202e\u0000)" + QByteArray(60, 'x') + R"(\ud83d\ude00)";
        const auto file = readImport(sample("solo.ttr").replace("ann", name));
        QVERIFY(file);
        QCOMPARE(file->rounds[0][0].name, "<b>" + QString(60, 'x'));
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* reason, const QByteArray& bytes) {
            QTest::newRow(reason) << bytes << QString(reason);
        };
        const auto solo = [] { return sample("solo.ttr"); };
        const auto jstris = [] { return sample("jstris.json"); };
        const auto match = [](const QByteArray& rounds) -> QByteArray {
            return R"({"replay":{"rounds":[)" + rounds + "]}}";
        };
        row("empty", "");
        row("neither", "{}");
        row("not valid JSON", solo().left(200));
        row("no game", match(""));
        row("no end", solo().replace(R"("end")", R"("start")"));
        row("no totals", solo().replace("piecesplaced", "other"));
        row("“seed” is missing", solo().replace("seed", "other"));
        row("lines: 1, but the file states 2", solo().replace(R"("lines": 1)", R"("lines": 2)"));
        row("another board", sample("old_match.ttrm").replace(R"("o")", R"("t")"));
        row("“usebombs” set to “true”", withOptions(R"("usebombs": true)"));
        row("“kickset” set to “ARS”", withOptions(R"("kickset": "ARS")"));
        row("Quick Play", withOptions(R"("zenith": true)"));
        row("undo", withEvents(withOptions(R"("can_undo": true)"),
                               R"({"frame":1,"type":"keydown","data":{"key":"undo"}},)"));
        row("more than two", match("[{},{},{}]"));
        row("“boardheight” must be a number from 4 to 100", withOptions(R"("boardheight": 1e9)"));
        row("“subframe” must", solo().replace("0.5", "-1e300"));
        row("“frame” must be a number from 10", solo().replace(R"("frame": 11)", R"("frame": 9)"));
        row("“amt” must", withEvents(solo(), packet(1, 1, 4001)));
        row("“column” must", sample("old_match.ttrm").replace(R"("column": 2)", R"("column": 4)"));
        row("32 MiB", QByteArray(importSizeLimit + 1, ' '));
        row("rounds: the limit is 200", match(QByteArray("[],").repeated(200) + "[]"));
        row("players: the limit is 100", match('[' + QByteArray("{},").repeated(100) + "{}]"));
        row("1296000 frames", solo().replace(R"("frame": 30)", R"("frame": 1296001)"));
        row("events: the limit is 500000", withEvents(solo(), QByteArray("0,").repeated(500'000)));
        QByteArray crowd;
        for (int id = 1; id <= 6000; ++id)
            crowd += packet(1, id, 1);
        row("far more work", withEvents(solo(), crowd));

        row("damaged or incomplete", sample("jstris.txt").left(80));
        row("too much text", lzBomb());
        row("cannot be read", withActions("0647 0C8B"));
        row("actions: the limit is 300000", withActions(QByteArray("0008").repeated(300'001)));
        row("solid rows", withActions("FA0C"));
        row("4001 ms is not possible", withActions("FA0A FA1A"));
        row("does not last", jstris().replace("1754734276110", "1754734286110"));
        row("goal", jstris().replace("524289", "1"));
        row("modes", jstris().replace("524289", "196609"));
        row("“r” set to “1”", jstris().replace(R"("r":0)", R"("r":1)"));
    }

    void refuses()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, reason);
        const QString refusal = refusalOf(bytes);
        QVERIFY2(refusal.contains(reason), qPrintable(refusal));
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
