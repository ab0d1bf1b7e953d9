// The book on other people's games: textbook runs, and real ones from TETR.IO.

#include "core/book/built_in_book.h"
#include "core/formats/import/foreign_recording.h"
#include "core/game/timeline.h"
#include "tests/support/scripted_game.h"
#include "tests/support/test_paths.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace luofang;

namespace {

std::optional<Opening> openingOf(Recording recording)
{
    const Timeline timeline(std::move(recording));
    std::vector<BookMove> moves;
    for (std::size_t i = 0; i < std::min<std::size_t>(timeline.moves().size(), 30); ++i) {
        const auto& [start, locked] = timeline.moves()[i];
        moves.push_back({timeline.gameAt(start).board(),
                         {locked.piece.type, locked.cells, locked.lock.clear.spin}});
    }
    return builtInBook().follow(moves);
}

/// The game of a case whose `play` has a seed or a queue, and moves.
Recording recordingOfCase(const QStringList& words)
{
    const auto option = [&](const char* name) {
        return words.contains(name) ? words[words.indexOf(name) + 1] : QString();
    };
    Setup setup = test::setupOf("modern", option("--queue"));
    setup.seed = option("--seed").toULongLong();
    return test::ScriptedGame(setup).play(option("--moves")).match.recording();
}

} // namespace

class SharedGamesTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheTextbookRuns()
    {
        QFile file(test::sharedPath("cases/coach/cases.jsonl"));
        if (!file.open(QIODevice::ReadOnly))
            QSKIP("The shared cases are not here.");
        const std::map<QString, QString> ids{{"TKI-3", "tki"},
                                             {"DT Cannon", "dt-cannon"},
                                             {"PCO", "pco"},
                                             {"MKO", "mko"},
                                             {"Albatross", "albatross"},
                                             {"Hachispin", "hachispin"},
                                             {"Stickspin", "stickspin"},
                                             {"C-spin", "c-spin"},
                                             {"Mountainous 2", "mountainous-2"},
                                             {"Gamushiro", "gamushiro"},
                                             {"Honey Cup", "honey-cup"},
                                             {"DPC Kuruma", "dpc-o"},
                                             {"DPC Fake Butter", "dpc-i"}};
        int runs = 0;
        QStringList faults;
        while (!file.atEnd()) {
            const QJsonDocument line = QJsonDocument::fromJson(file.readLine());
            const QString name = line["name"].toString();
            for (const auto& [beginning, id] : ids) {
                if (!name.startsWith(beginning) || !line["expect"]["sound"].toBool())
                    continue;
                ++runs;
                const auto opening =
                    openingOf(recordingOfCase(line["play"].toVariant().toStringList()));
                if (!opening || opening->opener->id != id.toStdString() || !opening->finished)
                    faults.append(name);
            }
        }
        QVERIFY(runs >= 30);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void namesRealOpenings()
    {
        const QDir folder(test::sharedPath("cases/tetrio"));
        if (!folder.exists())
            QSKIP("The shared cases are not here.");
        std::map<std::string, int> counts;
        for (const QFileInfo& entry : folder.entryInfoList({"*league*.ttrm"})) {
            QFile file(entry.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const auto imported = readImport(file.readAll());
            QVERIFY(imported);
            for (const ImportedRound& round : imported->rounds) {
                for (const ImportedPlayer& player : round) {
                    const auto opening = openingOf(*recordingOf(*player.game, imported->source));
                    ++counts[opening ? opening->opener->id : "none"];
                    QVERIFY(!opening || opening->finished == opening->wanted.empty());
                }
            }
        }
        for (const char* common : {"tki", "sdpc", "stickspin", "dt-cannon"})
            QVERIFY2(counts[common] >= 3, common);
        // Most of these players stack freely from the first piece.
        QVERIFY(counts["none"] > counts["tki"]);
    }
};

QTEST_GUILESS_MAIN(SharedGamesTest)
#include "shared_games_test.moc"
