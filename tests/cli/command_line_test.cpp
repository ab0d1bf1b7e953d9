#include "core/base/files.h"
#include "tests/support/test_paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace luofang;

/// `play`, `replay`, and how both programs take bad usage.
class CommandLineTest : public QObject {
    Q_OBJECT

    struct Run {
        int status = 0;
        QByteArray output;
        QString errors;

        [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
    };

    static Run run(const QString& line)
    {
        QStringList words = QProcess::splitCommand(line);
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        process.setProcessEnvironment(environment);
        const QString program = test::programPath(words.takeFirst());
        process.start(program, words);
        process.waitForFinished(120'000);
        return {process.exitCode(), process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

private slots:
    void playPrintsTheState()
    {
        const QJsonObject state = run("luofang-cli play --queue TS --moves hard").json();
        const QJsonObject expected =
            QJsonDocument::fromJson(R"({"board": ["____T_____", "___TTT____"],
            "piece": {"type": "S", "cells": [[3,19],[4,19],[4,20],[5,20]]}, "hold": null,
            "score": 38, "lines": 0, "level": 1, "pieces": 1, "time_ms": 0, "over": false})")
                .object();
        QCOMPARE(expected.size(), 9);
        for (const QString& key : expected.keys())
            QCOMPARE(state[key], expected[key]);
    }

    void aRecordedGameReplaysToTheSameState()
    {
        const QTemporaryDir folder;
        const QString file = '"' + folder.filePath("一 局.lfr") + '"';
        const QString game = "luofang-cli play --rules master --seed 7 --speed 300 --moves ";
        const Run played = run(game + "\"+left wait:900 -left cw wait:2000\" --record " + file);
        QCOMPARE(played.status, 0);
        QVERIFY(played.json()["pieces"].toInt() > 0);
        QCOMPARE(run("luofang-cli replay " + file).json(), played.json());
        QCOMPARE(run("luofang-cli replay --at 500 " + file).json(),
                 run(game + "\"+left wait:500\"").json());
    }

    void movesMayBeginWithARelease()
    {
        QCOMPARE(run("luofang-cli play --moves \"-left hard\"").json()["pieces"], 1);
    }

    void longWorkShowsItsProgress()
    {
        for (const char* line :
             {"perft --queue TIJLOSZTIJLO", "pc --lines 6 --queue SZSZSZSZSZSZSZSZ"}) {
            QProcess process;
            process.setReadChannel(QProcess::StandardError);
            process.start(test::programPath("luofang-cli"), QProcess::splitCommand(QString(line)));
            QByteArray said;
            while (!said.contains("% done") && process.waitForReadyRead(-1))
                said += process.readAll();
            process.kill();
            process.waitForFinished();
            QVERIFY2(said.contains("% done"), line);
        }
    }

    void theManualPagesNameEveryOption()
    {
        const auto matches = [](const char* pattern, const QString& text) {
            QStringList found;
            for (const auto& match : QRegularExpression(pattern).globalMatch(text))
                found.append(match.captured(1));
            return found;
        };
        const QString commands =
            run("luofang-cli").errors.section("commands: ", 1).section('\n', 0, 0);
        QStringList calls{"luofang"};
        for (const QString& command : commands.split(", "))
            calls.append("luofang-cli " + command);
        QVERIFY(calls.size() > 10);

        for (const QString& call : calls) {
            const QString path =
                test::sourcePath("resources/man/" + call.section(' ', 0, 0) + ".6");
            QString manual = QString(*readFile(path, 1 << 20)).remove('\\');
            if (call.contains(' '))
                manual = manual.section("\nfB" + call.section(' ', 1), 1).section("\n.TP", 0, 0);
            QVERIFY2(!manual.isEmpty(), qPrintable(call));
            for (const QString& option :
                 matches(R"(\n  (--(?!help|version)[a-z-]+))", run(call + " --help").output))
                QVERIFY2(manual.contains(option), qPrintable(call + ' ' + option));
        }
    }

    void exitsWithTheCause_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("luofang-cli") << 2 << "perft, play, replay";
        QTest::newRow("luofang-cli dance") << 2 << "perft, play, replay";
        QTest::newRow("luofang-cli play --fast") << 2 << "--rules ID|FILE, --mode ID";
        QTest::newRow("luofang-cli play") << 2 << "--moves is missing";
        QTest::newRow("luofang-cli play --moves jump") << 2 << "left, right, down";
        QTest::newRow("luofang-cli play --moves hard --rules old")
            << 2 << "modern, classic, wide, retro, master";
        QTest::newRow("luofang-cli play --moves hard --speed 11 --rules classic")
            << 2 << "from 1 to 10";
        QTest::newRow("luofang-cli play --moves hard --mode sprint --speed 5")
            << 2 << "fixed speed";
        QTest::newRow("luofang-cli solo --pieces 1 --ms 1 --mode sprint --speed 5")
            << 2 << "fixed speed";
        QTest::newRow("luofang-cli replay gone.lfr --seat 8") << 2 << "from 0 to 7";
        QTest::newRow("luofang-cli play --moves hard --seed -1") << 2 << "--seed takes";
        QTest::newRow("luofang-cli play --moves hard --board XX") << 1 << "must be 10";
        QTest::newRow("luofang-cli perft --queue T --board list.txt")
            << 1 << "Cannot read “list.txt”";
        QTest::newRow("luofang-cli perft --queue T --board boards/one")
            << 1 << "Cannot read “boards";
        QTest::newRow("luofang-cli perft --queue T --board GGGG..GGGG")
            << 1 << "has “G” in column 1";
        QTest::newRow("luofang-cli perft --queue T --board xxxx..xxx") << 1 << "is 9 wide";
        QTest::newRow("luofang-cli play --moves hard --rules gone.json") << 1 << "gone.json";
        QTest::newRow("luofang-cli replay gone.lfr") << 1 << "Cannot read “gone.lfr”";
        QTest::newRow("luofang --mode fast") << 2 << "marathon, sprint20, sprint";
        QTest::newRow("luofang --lang fr") << 2 << "en, zh_CN, zh_TW";
        QTest::newRow("luofang --fast") << 2 << "--debug";
        QTest::newRow("luofang --help") << 0 << "--lang";
        QTest::newRow("luofang --version") << 0 << "luofang 1.";
        QTest::newRow("luofang-cli --version") << 0 << "luofang-cli 1.";
    }
    void exitsWithTheCause()
    {
        QFETCH(QString, message);
        const Run result = run(QTest::currentDataTag());
        QTEST(result.status, "status");
        const QString text = result.status == 0 ? QString(result.output) : result.errors;
        QVERIFY2(text.contains(message), qPrintable(text));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
