#include "core/base/files.h"
#include "desktop.h"
#include "tests/support/stored_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace luofang;
using namespace luofang::test;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, patience)

/// The real program under a real X server, with real key events.
class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        if (const QString tool = Desktop::missingTool(); !tool.isEmpty())
            QSKIP(qPrintable(tool + " is not installed."));
        m_desktop.emplace();
        QVERIFY(m_desktop->isReady());
    }

    void cleanup()
    {
        m_game.reset();
        m_desktop.reset();
    }

    void aScoreOutlastsTheProgram()
    {
        QVERIFY(launch());
        keys("key Return");
        EVENTUALLY(m_game->figure("pieces") == 0);
        for (int piece = 1; !m_game->isOver(); ++piece)
            QVERIFY(dropUpTo(piece));
        const int score = m_game->figure("score");
        keys("sleep 3 key Tab type Mei");
        keys("key Return key t");
        QVERIFY(m_desktop->waitForWindow("Records"));
        m_game->terminate();
        EVENTUALLY(m_game->state() == QProcess::NotRunning);
        QCOMPARE(m_game->exitStatus(), QProcess::NormalExit);

        // Enter opens the table's first row, and only then is there a replay to export.
        QVERIFY(launch());
        keys("key ctrl+h");
        QVERIFY(m_desktop->waitForWindow("Records"));
        keys("key Return");
        QVERIFY(m_desktop->waitForWindow("Luofang"));
        keys("key ctrl+e");
        QVERIFY(m_desktop->waitForWindow("Export replay"));
        const QString stored = m_desktop->run(programPath("luofang-cli"), {"scores"});
        const QJsonArray games = QJsonDocument::fromJson(stored.toUtf8())["games"].toArray();
        QCOMPARE(games.size(), 1);
        QCOMPARE(games[0]["name"], "Mei");
        QCOMPARE(games[0]["score"], score);
    }

    void spaceHeldForTenSecondsDropsOnePiece()
    {
        QVERIFY(launchGame());
        keys("keydown space sleep 10 keyup space");
        QCOMPARE(m_game->figure("pieces"), 1);
        QVERIFY(dropUpTo(2));
    }

    void aHeldDirectionLastsThroughTheSystemsRepeats()
    {
        QVERIFY(setDas(1000));
        QVERIFY(launchGame());
        // Repeats begin after 660 ms. Taken for releases, they would never let auto-shift charge.
        keys("keydown Left");
        EVENTUALLY(m_game->column() == 0);
        QCOMPARE(m_game->figure("pieces"), 0);
    }

    void aKeyReleasedElsewhereDoesNotStick()
    {
        QVERIFY(launchGame());
        const QString window = m_desktop->xdotool("getwindowfocus");
        keys("keydown Left");
        EVENTUALLY(m_game->column() == 0);
        keys("windowminimize --sync " + window + " sleep 0.3 keyup Left");
        QTest::qWait(300);
        const int pausedAt = m_game->figure("time_ms");
        keys("windowactivate --sync " + window + " sleep 1.2");
        QCOMPARE(m_game->figure("time_ms"), pausedAt);

        keys("key p");
        QVERIFY(dropUpTo(1));
        const int droppedAt = m_game->figure("time_ms");
        EVENTUALLY(m_game->figure("time_ms") > droppedAt + 500);
        QVERIFY(m_game->column() >= 3);
        const int column = m_game->column();
        keys("key Left");
        EVENTUALLY(m_game->column() == column - 1);
    }

    void aGameThatEndsOnALockedHistoryOutlastsAKill()
    {
        const QString data = m_desktop->homePath(".local/share/luofang/");
        const auto scores = [this] {
            const QString stored = m_desktop->run(programPath("luofang-cli"), {"scores"});
            return QJsonDocument::fromJson(stored.toUtf8())["games"].toArray();
        };
        QVERIFY(writeFile(data + "history.sqlite", frozenSample("history-1.sqlite")));
        const qsizetype before = scores().size();
        {
            const OtherProgram other(data + "history.sqlite");
            QVERIFY(other.run("BEGIN IMMEDIATE"));
            QVERIFY(launchGame());
            for (int piece = 1; !m_game->isOver(); ++piece)
                QVERIFY(dropUpTo(piece));
            EVENTUALLY(!QDir(data + "finished").isEmpty());
            m_game->kill();
            QVERIFY(m_game->waitForFinished());
            QCOMPARE(scores().size(), before);
        }
        const int score = m_game->figure("score");
        QVERIFY(launch());
        EVENTUALLY(QDir(data + "finished").isEmpty());
        QCOMPARE(scores().size(), before + 1);
        QCOMPARE(scores().first()["score"], score);
        QVERIFY(QDir(data + "saved/1").isEmpty());
    }

    void aTapDuringAStallMovesOneCell()
    {
        // Delays longer than the usual leave a busy machine time to send the tap.
        QVERIFY(setDas(600));
        QVERIFY(launchGame());
        const int column = m_game->column();
        keys(QString("keydown Left sleep 0.04 exec --sync --args 3 sh -c %1 keyup Left")
                 .arg(QString("kill\t-STOP\t%1").arg(m_game->processId())));
        QTest::qWait(800);
        m_game->send(SIGCONT);
        QTest::qWait(1000);
        QCOMPARE(m_game->column(), column - 1);
    }

    void keysAndShortcutsWorkUnderAnyLayout_data()
    {
        QTest::addColumn<QString>("layout");
        for (const char* layout : {"fr", "de", "ru"})
            QTest::newRow(layout) << layout;
    }
    void keysAndShortcutsWorkUnderAnyLayout()
    {
        QFETCH(QString, layout);
        // The server's test keyboard takes a layout only after it has been used.
        keys("key shift");
        m_desktop->run("setxkbmap", {layout});
        QVERIFY(launch());
        // By scan code: 37 is Ctrl, 50 Shift, and 52, 53 and 57 are the US layout's Z, X and N.
        keys("key 37+57");
        EVENTUALLY(m_game->figure("pieces") == 0);
        keys("key Down Down");
        for (int piece = 1; m_game->piece().join("").contains('o'); ++piece)
            QVERIFY(dropUpTo(piece));
        const QStringList spawned = m_game->piece();
        keys("key 37+52 52");
        EVENTUALLY(m_game->piece() != spawned);
        keys("key 53");
        EVENTUALLY(m_game->piece() == spawned);

        keys("keydown 50");
        EVENTUALLY(m_game->piece() != spawned);
        const int column = m_game->column();
        keys("key Left keyup 50");
        EVENTUALLY(m_game->column() == column - 1);
    }

    void aKilledGameGoesOn()
    {
        QVERIFY(launchGame());
        for (int piece = 1; piece <= 3; ++piece)
            QVERIFY(dropUpTo(piece));
        const QStringList stack = m_game->stack();
        const int droppedAt = m_game->figure("time_ms");
        EVENTUALLY(m_game->figure("time_ms") > droppedAt + 4000);
        m_game->send(SIGKILL);
        EVENTUALLY(m_game->state() == QProcess::NotRunning);

        QVERIFY(launch());
        keys("key Return");
        QTest::qWait(500);
        keys("key p");
        EVENTUALLY(m_game->figure("pieces") == 3);
        QCOMPARE(m_game->stack(), stack);
        QVERIFY(dropUpTo(4));
    }

private:
    void keys(const QString& command) { m_desktop->xdotool(command); }

    bool setDas(int ms)
    {
        const QString json = QString(R"({"version": 1, "handling": {"das": %1}})").arg(ms);
        return bool(writeFile(m_desktop->homePath(".config/luofang/settings.json"), json.toUtf8()));
    }

    bool launch()
    {
        m_game.emplace(*m_desktop);
        return m_desktop->waitForWindow("Luofang");
    }

    bool launchGame()
    {
        if (!launch())
            return false;
        keys("key Return");
        return QTest::qWaitFor([this] { return m_game->figure("pieces") == 0; }, patience);
    }

    bool dropUpTo(int pieces)
    {
        keys("key space");
        return QTest::qWaitFor(
            [=, this] { return m_game->figure("pieces") >= pieces || m_game->isOver(); }, 10'000);
    }

    std::optional<Desktop> m_desktop;
    std::optional<RunningGame> m_game;
};

QTEST_GUILESS_MAIN(DesktopTest)
#include "desktop_test.moc"
