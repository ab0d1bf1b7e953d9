// Kills, full disks and read-only disks: nothing that was stored earlier may be lost.
//
// LUOFANG_KILL_ROUNDS sets the number of kills. LUOFANG_SMALL_DISK names a folder on a file system
// of a few megabytes, which a test then really fills.

#include "core/formats/presets.h"
#include "core/store/history.h"
#include "core/store/saved_game.h"
#include "core/store/settings_store.h"
#include "tests/support/sample_replay.h"
#include "tests/support/stored_files.h"
#include "tests/support/systems.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QProcess>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace luofang;
using namespace luofang::test;

namespace {

/// All three stores, as one running copy has them. Each step writes its number into each.
struct RunningCopy {
    explicit RunningCopy(const QString& folder)
        : settings(folder + "/settings.json"), history(folder + "/history.sqlite"),
          saved(folder + "/saved"), ended(folder + "/ended", folder + "/finished"),
          leftover(saved.takeLeftover()), notices(settings.takeNotices())
    {
        const auto note = [this](const QString& message) { notices.append(message); };
        QObject::connect(&settings, &SettingsStore::failed, &settings, note);
        QObject::connect(&history, &History::failed, &history, note);
        QObject::connect(&saved, &SavedGame::failed, &saved, note);
        QObject::connect(&ended, &SavedGame::failed, &ended, note);
        std::ignore = ended.takeLeftover();
        history.takeInWaiting();
        history.flush();
    }

    void step(int number)
    {
        const QString name = QString::number(number);
        SampleGame game{.setup = presetSetup("modern", "marathon", number), .name = name};
        settings.update([&](Settings& s) { s.playerName = name; });
        ended.finish(game.replay());
        game.outcome.reset();
        saved.save(game.replay());
        ended.flush();
        history.takeInWaiting();
        settings.flush();
        saved.flush();
        history.flush();
        QCoreApplication::processEvents();
    }

    /// The last step that the settings, the saved game and the history each hold.
    QList<int> lastSteps()
    {
        const Result<GameRecords> games = history.all();
        return {settings.get().playerName.toInt(), leftover ? leftover->players[0].name.toInt() : 0,
                games && !games->empty() ? games->front().name.toInt() : 0};
    }

    /// The steps whose games can be watched.
    QSet<int> watchableSteps()
    {
        QSet<int> steps;
        const Result<std::vector<GameId>> ids = history.find();
        for (const GameId id : ids ? *ids : std::vector<GameId>()) {
            if (const Result<Replay> replay = history.replay(id))
                steps.insert(replay->players[0].name.toInt());
        }
        return steps;
    }

    SettingsStore settings;
    History history;
    SavedGame saved;
    SavedGame ended;
    std::optional<Replay> leftover;
    QStringList notices;
};

/// The process to be killed. It prints the number of each step that is safely stored.
int saveForEver(const QString& folder, int first)
{
    RunningCopy copy(folder);
    for (int number = first; copy.notices.isEmpty(); ++number) {
        copy.step(number);
        std::printf("%d\n", number);
        std::fflush(stdout);
    }
    return 1;
}

} // namespace

class DurabilityTest : public QObject {
    Q_OBJECT

    /// `fault` makes the disk fail, and `mend` makes it work again.
    static void verifyOutlasts(const QString& folder, const std::function<void()>& fault,
                               const std::function<void()>& mend)
    {
        RunningCopy(folder).step(1);
        auto mended = qScopeGuard(mend);
        fault();
        {
            RunningCopy copy(folder);
            QCOMPARE(copy.lastSteps(), (QList{1, 1, 1}));
            copy.step(2);
            QCOMPARE(copy.notices.size(), 3);
            // The player hears once of the settings and the saved game, but of each game lost.
            copy.step(3);
            QCOMPARE(copy.notices.size(), 4);
        }
        {
            RunningCopy copy(folder);
            QCOMPARE(copy.lastSteps(), (QList{1, 1, 1}));
            copy.step(4);
            copy.notices.clear();
            mended.dismiss();
            mend();
            copy.step(5);
            QCOMPARE(copy.notices, QStringList());
        }
        RunningCopy copy(folder);
        QCOMPARE(copy.lastSteps(), (QList{5, 5, 5}));
        // The game that ended on the failing disk waited for it to work again.
        QCOMPARE(copy.watchableSteps(), (QSet{1, 4, 5}));
    }

private slots:
    void outlastsKills()
    {
        const int rounds = qEnvironmentVariable("LUOFANG_KILL_ROUNDS", "20").toInt();
        QRandomGenerator random(1);
        const Scratch scratch;
        QSet<int> stored;
        int last = 0;
        int caughtMidStep = 0;
        for (int round = 0; round < rounds; ++round) {
            QProcess saver;
            saver.start(test::ownProgram(),
                        {"--save-for-ever", scratch.folder(), QString::number(last + 2)});
            QVERIFY(saver.waitForReadyRead());
            // Timing one step lets the kill fall anywhere in the next, on any machine.
            QElapsedTimer oneStep;
            oneStep.start();
            QVERIFY(saver.waitForReadyRead());
            QThread::usleep(random.bounded(1200) * oneStep.nsecsElapsed() / 1'000'000);
            saver.kill();
            QVERIFY(saver.waitForFinished());
            QCOMPARE(saver.exitStatus(), QProcess::CrashExit);
            while (saver.canReadLine())
                stored.insert(last = saver.readLine().trimmed().toInt());

            RunningCopy copy(scratch.folder());
            const QList<int> steps = copy.lastSteps();
            for (const int step : steps)
                QVERIFY2(step == last || step == last + 1, qPrintable(QString::number(round)));
            caughtMidStep += steps.contains(last + 1) ? 1 : 0;
            QCoreApplication::processEvents();
            QCOMPARE(copy.notices, QStringList());
        }
        RunningCopy copy(scratch.folder());
        QVERIFY(copy.watchableSteps().contains(stored));
        QCOMPARE(std::ssize(*copy.history.find()), copy.watchableSteps().size());
        qInfo("%d kills, %d of them in a step that was partly stored; %d games kept", rounds,
              caughtMidStep, static_cast<int>(stored.size()));
    }

#ifdef Q_OS_UNIX
    void outlastsAFullDisk()
    {
        const Scratch scratch;
        verifyOutlasts(scratch.folder(), [] { limitFiles(0); }, [] { limitFiles(RLIM_INFINITY); });
    }

    void storesAWaitingGameOnQuitting()
    {
        const Scratch scratch;
        {
            RunningCopy copy(scratch.folder());
            copy.step(1);
            limitFiles(0);
            copy.step(2);
            QVERIFY(!copy.ended.flush());
            limitFiles(RLIM_INFINITY);
            QCOMPARE(copy.watchableSteps(), QSet{1});
        }
        QCOMPARE(RunningCopy(scratch.folder()).watchableSteps(), (QSet{1, 2}));
    }

    void outlastsADiskThatFillsInMidWrite()
    {
        const Scratch scratch;
        RunningCopy(scratch.folder()).step(1);
        QList<int> before{1, 1, 1};
        QSet<int> stored{1};
        int step = 1;
        for (rlim_t limit = 50; limit < 200'000; limit += limit / 2) {
            limitFiles(limit);
            qsizetype failures = 0;
            {
                RunningCopy copy(scratch.folder());
                copy.step(++step);
                // A game that reached the disk as a file is not lost.
                failures = copy.notices.size() - copy.notices.filter("safe as files").size();
            }
            limitFiles(RLIM_INFINITY);

            const QList<int> after = RunningCopy(scratch.folder()).lastSteps();
            for (int store = 0; store < 3; ++store)
                QVERIFY(after[store] == step || after[store] == before[store]);
            QCOMPARE(after.count(step), 3 - failures);
            stored.insert(after[2]);
            before = after;
        }
        QCOMPARE(before, (QList{step, step, step}));
        QCOMPARE(RunningCopy(scratch.folder()).watchableSteps(), stored);
    }

    void outlastsAReadOnlyDisk()
    {
        const QTemporaryDir folder;
        const bool isRoot = ::geteuid() == 0;
        const auto setWritable = [&](bool writable) {
            // Permissions do not bind root.
            if (isRoot)
                QCOMPARE(::seteuid(0), 0);
            QDirIterator files(folder.path(), QDir::AllEntries | QDir::NoDotDot,
                               QDirIterator::Subdirectories);
            while (files.hasNext())
                QVERIFY(QFile::setPermissions(files.next(),
                                              QFile::Permissions(writable ? 0x7755 : 0x5555)));
            if (isRoot && !writable)
                QCOMPARE(::seteuid(65534), 0);
        };
        verifyOutlasts(folder.path(), [&] { setWritable(false); }, [&] { setWritable(true); });
    }
#endif

    void outlastsARealFullDisk()
    {
        const QString disk = qEnvironmentVariable("LUOFANG_SMALL_DISK");
        if (disk.isEmpty())
            QSKIP("LUOFANG_SMALL_DISK is not set.");
        const QTemporaryDir folder(disk + "/luofang");
        QFile ballast(folder.filePath("ballast"));
        const auto fill = [&] {
            QVERIFY(ballast.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
            while (ballast.write(QByteArray(512, 'x')) > 0)
                QVERIFY2(ballast.size() < 100'000'000, "The disk is not small.");
        };
        verifyOutlasts(folder.path(), fill, [&] { ballast.remove(); });
    }

private:
#ifdef Q_OS_UNIX
    static void limitFiles(rlim_t bytes)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit limit{};
        QCOMPARE(::getrlimit(RLIMIT_FSIZE, &limit), 0);
        limit.rlim_cur = std::min(bytes, limit.rlim_max);
        QCOMPARE(::setrlimit(RLIMIT_FSIZE, &limit), 0);
    }
#endif
};

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    if (words.value(1) == "--save-for-ever")
        return saveForEver(words.value(2), words.value(3).toInt());
    DurabilityTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "durability_test.moc"
