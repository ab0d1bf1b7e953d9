#include "core/store/json_store.h"
#include "core/store/settings_file.h"
#include "core/store/user_files.h"
#include "tests/support/stored_files.h"
#include "tests/support/systems.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QTest>

using namespace luofang;
using namespace luofang::test;

class JsonStoreTest : public QObject {
    Q_OBJECT

    /// Two made-up versions of the settings, of which the second builds on the first.
    static Migrations<QJsonObject> steps()
    {
        return {{2, [](QJsonObject& o) { o["name"] = o.take("playerName"); }},
                {3, [](QJsonObject& o) { o["name"] = o["name"].toString() + '!'; }}};
    }

private slots:
    void migratesStepByStepAndKeepsTheOldFile()
    {
        const Scratch scratch;
        const QString path = scratch / "settings.json";
        const QByteArray old = frozenSample("settings-1.json");
        const QJsonObject original = QJsonDocument::fromJson(old).object();
        QVERIFY(writeFile(path, old));

        JsonStore store(path, settingsFileLimit, steps());
        QJsonObject seen;
        const auto read = [&](const QByteArray& bytes) -> Status {
            seen = QJsonDocument::fromJson(bytes).object();
            return Done{};
        };
        QVERIFY(store.load(read));
        QCOMPARE(contentOf(path), old);
        for (int times = 0; times < 2; ++times) {
            QVERIFY(store.change(read, [&] { return QJsonDocument(seen).toJson(); }));
            QCOMPARE(seen["version"], 3);
            QCOMPARE(seen["name"].toString(), original["playerName"].toString() + '!');
            QCOMPARE(seen["controls"], original["controls"]);
            QCOMPARE(contentOf(path + ".version-1"), old);
        }

        QVERIFY(writeFile(path, R"({"Version": 2, "name": "Bo"})"));
        QVERIFY(store.peek(read));
        QCOMPARE(seen["name"], "Bo!");
    }

    void writesNothingThatItCouldNotRead()
    {
        const Scratch scratch;
        QVERIFY(writeFile(scratch / "small.json", "{}"));
        const Status status = JsonStore(scratch / "small.json", 10)
                                  .change([](const QByteArray&) { return Done{}; },
                                          [] { return QByteArray(11, ' '); });
        QVERIFY(status.error().message.contains("is full"));
        QCOMPARE(contentOf(scratch / "small.json"), "{}");
    }

    void anEmptyLockFileGoesStaleButAHeldOneDoesNot()
    {
        const QTemporaryDir folder;
        const auto age = [&] {
            QFile file(folder.filePath("lock"));
            QVERIFY(file.open(QIODevice::Append));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-60),
                                     QFile::FileModificationTime));
        };
        age();
        const auto held = FolderLock::acquire(folder.path(), {}, FolderLock::Means::LockFile);
        QVERIFY(held);
        // Windows lets nobody touch it now.
        if (!isWindows)
            age();
        QVERIFY(!FolderLock::acquire(folder.path(), {}, FolderLock::Means::LockFile));
    }
};

QTEST_GUILESS_MAIN(JsonStoreTest)
#include "json_store_test.moc"
