#include "core/store/settings_file.h"
#include "core/store/settings_store.h"
#include "core/store/user_files.h"
#include "tests/support/stored_files.h"
#include "tests/support/systems.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QSignalSpy>
#include <QStringEncoder>
#include <QTest>

using namespace luofang;
using namespace luofang::test;

namespace {

/// The settings of samples/settings-1.json.
Settings unusualSettings()
{
    Settings settings;
    settings.language = "zh_TW";
    settings.chineseLanguage = "zh_TW";
    settings.playerName = "小明, \"no\"";
    settings.rules = "/tmp/我的 规则.json";
    settings.mode = "dig";
    settings.startSpeeds = {{"modern", 7}, {"retro", 0}};
    settings.handling = {Millis{100},           Millis{0},           0,         Millis{17},
                         InitialAction::Tapped, InitialAction::Held, Millis{50}};
    for (int i = 0; i <= static_cast<int>(Action::Hint); ++i) {
        settings.controls.keys[i] = QStringList{"F" + QString::number(i + 1), "Comma"};
        settings.controls.duelKeys[0][i] = QStringList{"Digit" + QString::number(i % 10)};
        settings.controls.duelKeys[1][i] = QStringList{"Numpad" + QString::number(i % 10)};
        settings.controls.pad[i] = i < 4 ? QStringList() : QStringList{"guide"};
    }
    settings.look = {ThemeId::HighContrast, true, true, false, false, 2, true, false};
    settings.look.figures = {.pace = true, .keys = true};
    settings.sound = {true, 12, true, 100};
    settings.versus = {OpponentKind::Program, 9, "\"my bot\" --fast", 250, 5};
    settings.versus.wins = {1, 4};
    settings.versus.roundSeed = 1ULL << 63U;
    settings.showFinesse = true;
    settings.windowGeometry = QByteArray("\0\1\xFF", 3);
    return settings;
}

QStringList equalLeaves(const QJsonObject& a, const QJsonObject& b)
{
    QStringList names;
    for (const QString& name : a.keys()) {
        if (a[name].isObject())
            names += equalLeaves(a[name].toObject(), b[name].toObject());
        else if (a[name] == b[name])
            names += name;
    }
    return names;
}

} // namespace

class SettingsStoreTest : public QObject {
    Q_OBJECT

    std::optional<PlayerHome> m_home;

private slots:
    void hidingTheLegendKeepsTheChosenFigures()
    {
        Settings before;
        before.look.figures.time = false;
        Settings after = before;
        after.look.legend = false;
        QVERIFY(mergedSettings(before, after, before) == after);
    }

    void filesStayWhereEachSystemKeepsThem()
    {
        {
            const PlayerHome home;
            QCOMPARE(settingsPath(), home / "settings.json");
            QCOMPARE(historyPath(), home / "history.sqlite");
        }
        // Whatever happens here, the later tests have a home again.
        const auto restore = qScopeGuard([this] { m_home.emplace(); });
        qunsetenv("LUOFANG_HOME");
        if (isWindows) {
            const QString local = QDir::fromNativeSeparators(qEnvironmentVariable("LOCALAPPDATA"));
            QCOMPARE(settingsPath(), local + "/luofang/settings.json");
            QCOMPARE(historyPath(), local + "/luofang/history.sqlite");
        } else {
            qputenv("XDG_CONFIG_HOME", "/nowhere/config");
            qputenv("XDG_DATA_HOME", "/nowhere/data");
            QCOMPARE(settingsPath(), "/nowhere/config/luofang/settings.json");
            QCOMPARE(historyPath(), "/nowhere/data/luofang/history.sqlite");
        }
    }

    void aFirstStartMakesNoFile()
    {
        const Scratch scratch;
        {
            SettingsStore store(scratch / "settings.json");
            QVERIFY(store.get() == Settings{});
            QCOMPARE(store.takeNotices(), QStringList());
            store.update([](Settings&) {});
        }
        QVERIFY(!QFileInfo::exists(scratch.folder()));
    }

    void everySettingSurvivesARestart()
    {
        const auto json = [](const Settings& settings) {
            return QJsonDocument::fromJson(formatSettings(settings)).object();
        };
        Settings unusual = unusualSettings();
        unusual.onlineNames = QStringList{"ada", ""};
        unusual.digMessiness = 30;
        unusual.look.ghostStrength = 20;
        unusual.look.boardSize = 70;
        unusual.look.effectStrength = 0;
        unusual.look.background = Background::Green;
        unusual.look.figures = {false, false, false, false, true, true, false};
        unusual.hideShortGames = true;
        Controls& controls = unusual.controls;
        for (const Action action : {Action::Undo, Action::Redo, Action::NewBag}) {
            for (Bindings* each : {&controls.keys, &controls.pad, &controls.duelKeys.front(),
                                   &controls.duelKeys.back()})
                (*each)[indexOf(action)] = QStringList{"Tab"};
        }
        unusual.look.skin = "/skins/青花";
        unusual.sound.music = false;
        unusual.versus.computers = 7;
        unusual.versus.watches = true;
        unusual.versus.pace = 90;
        unusual.versus.rules = "league";
        QCOMPARE(equalLeaves(json(unusual), json({})), QStringList{"version"});

        const Scratch scratch;
        const QString path = scratch / "settings.json";
        SettingsStore(path).update([&](Settings& s) { s = unusual; });
        QVERIFY(SettingsStore(path).get() == unusual);
        SettingsStore(path).update([](Settings& s) { s = {}; });
        QVERIFY(SettingsStore(path).get() == Settings{});
    }

    void readsTheFrozenSample_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray plain = frozenSample("settings-1.json");
        const auto changed = [&](const char* from, const char* to) {
            return QByteArray(plain).replace(from, to);
        };
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("plain") << plain;
        QTest::newRow("BOM") << QByteArray("\xEF\xBB\xBF" + plain);
        QTest::newRow("CRLF, blank lines, trailing spaces") << changed("\n", "  \r\n\r\n");
        QTest::newRow("UTF-16") << QByteArray(utf16(QString::fromUtf8(plain)));
        QTest::newRow("letter case")
            << changed("zh_TW", "ZH_tw").replace("dig", "Dig").replace("look", "LOOK");
        QTest::newRow("unknown field") << changed("\"mode\"", "\"colour\": 1, \"mode\"");
    }

    void readsTheFrozenSample()
    {
        QFETCH(QByteArray, bytes);
        const Scratch scratch;
        QVERIFY(writeFile(scratch / "settings.json", bytes));
        SettingsStore store(scratch / "settings.json");
        QCOMPARE(store.takeNotices(), QStringList());
        QCOMPARE(formatSettings(store.get()), formatSettings(unusualSettings()));
    }

    void musicIsOnUnlessItWasStoredAsOff()
    {
        const Scratch scratch;
        const QString path = scratch / "settings.json";
        QVERIFY(SettingsStore(path).get().sound.music);
        QVERIFY(writeFile(
            path, frozenSample("settings-1.json").replace("\"music\": true", "\"music\": false")));
        SettingsStore(path).update([](Settings& s) { s.playerName = "Bo"; });
        QVERIFY(!SettingsStore(path).get().sound.music);
    }

    void announcesAChangeWithWhatWasBefore()
    {
        const Scratch scratch;
        SettingsStore store(scratch / "settings.json");
        QList<int> before;
        connect(&store, &SettingsStore::changed,
                [&](const Settings& old) { before.append(old.versus.level); });
        for (const int level : {5, 5, 6})
            store.update([&](Settings& s) { s.versus.level = level; });
        QCOMPARE(before, (QList{3, 5}));
    }

    void twoCopiesKeepEachOthersChanges()
    {
        const Scratch scratch;
        const QString path = scratch / "settings.json";
        {
            SettingsStore first(path);
            SettingsStore second(path);
            for (int i = 1; i <= 30; ++i) {
                first.update([&](Settings& s) {
                    s.sound.musicVolume = i;
                    s.startSpeeds["first" + QString::number(i)] = i;
                });
                second.update([&](Settings& s) {
                    s.sound.effectsVolume = i + 1;
                    s.startSpeeds["second" + QString::number(i)] = i;
                });
                (i % 2 == 0 ? first : second).flush();
            }
        }
        const Settings settings = SettingsStore(path).get();
        QCOMPARE(settings.sound.musicVolume, 30);
        QCOMPARE(settings.sound.effectsVolume, 31);
        QCOMPARE(settings.startSpeeds.size(), 60);
    }

    void setsADamagedFileAside_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("keptName");
        const QByteArray start = R"({"version": 1, "playerName": "Bo", )";
        QTest::newRow("empty") << QByteArray() << "damaged" << "";
        QTest::newRow("cut") << start << "Line 1" << "";
        QTest::newRow("deep") << QByteArray(100'000, '[') << "damaged" << "";
        QTest::newRow("huge") << QByteArray(settingsFileLimit + 1, ' ') << "damaged" << "";
        QTest::newRow("range") << QByteArray(start + R"("handling": {"das": -1}})")
                               << "handling.das" << "Bo";
        QTest::newRow("mode") << QByteArray(start + R"("mode": "golf"})") << "marathon" << "Bo";
        QTest::newRow("language") << QByteArray(start + R"("language": "fr"})") << "zh_TW" << "Bo";
    }

    void setsADamagedFileAside()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        QFETCH(QString, keptName);
        const Scratch scratch;
        const QString path = scratch / "settings.json";
        Settings expected;
        expected.playerName = keptName;

        for (int times = 1; times <= 2; ++times) {
            QVERIFY(writeFile(path, bytes));
            SettingsStore store(path);
            const QString notice = store.takeNotices().join('\n');
            QVERIFY2(notice.contains(cause) && notice.contains(".damaged-"), qPrintable(notice));
            QVERIFY(store.get() == expected);
            QCOMPARE(setAsideFrom(path), QByteArrayList(times, bytes));
        }
        SettingsStore next(path);
        QCOMPARE(next.takeNotices(), QStringList());
        QVERIFY(next.get() == expected);
    }

    void setsAsideAFileDamagedWhileRunning()
    {
        const Scratch scratch;
        const QString path = scratch / "settings.json";
        SettingsStore(path).update([](Settings& s) { s.playerName = "Bo"; });
        SettingsStore store(path);
        QSignalSpy failed(&store, &SettingsStore::failed);
        QVERIFY(writeFile(path, "oops"));
        store.update([](Settings& s) { s.showFinesse = true; });
        QVERIFY(failed.wait());
        QCOMPARE(setAsideFrom(path), QByteArrayList{"oops"});
        QVERIFY(SettingsStore(path).get() == store.get());
    }

    void leavesANewerFileUntouched()
    {
        const Scratch scratch;
        const QString path = scratch / "settings.json";
        const QByteArray newer = R"({"version": 2, "playerName": "Bo", "look": 7})";
        QVERIFY(writeFile(path, newer));

        SettingsStore store(path);
        QSignalSpy failed(&store, &SettingsStore::failed);
        QVERIFY(store.takeNotices().join(' ').contains("newer"));
        QVERIFY(store.get() == Settings{});
        store.update([](Settings& s) { s.showFinesse = true; });
        store.flush();
        QCoreApplication::processEvents();
        QVERIFY(store.get().showFinesse);
        QCOMPARE(failed.size(), 0);
        QCOMPARE(contentOf(path), newer);
        QCOMPARE(setAsideFrom(path), QByteArrayList());
    }

    void neverWritesWhatItCannotRead()
    {
        const Scratch scratch;
        const QString path = scratch / "settings.json";
        SettingsStore(path).update([](Settings& s) {
            s.versus.level = 99;
            s.showFinesse = true;
        });
        SettingsStore store(path);
        QCOMPARE(store.takeNotices(), QStringList());
        QVERIFY(store.get().showFinesse);
    }

    void noDefaultKeyHasTwoJobs()
    {
        const Controls controls = Controls::defaults();
        for (const auto& group : std::vector<std::vector<Bindings>>{
                 {controls.keys}, {controls.duelKeys[0], controls.duelKeys[1]}, {controls.pad}}) {
            QStringList names;
            for (const Bindings& bindings : group) {
                for (const Key key : allKeys)
                    QVERIFY(!bindings[indexOf(key)].isEmpty());
                for (const QStringList& each : bindings)
                    names += each;
            }
            QCOMPARE(names.removeDuplicates(), 0);
        }
        QCOMPARE(controls.keys[indexOf(Action::Hint)], QStringList{"KeyH"});
    }
};

QTEST_GUILESS_MAIN(SettingsStoreTest)
#include "settings_store_test.moc"
