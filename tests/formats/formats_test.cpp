#include "core/base/files.h"
#include "core/formats/board_text.h"
#include "core/formats/presets.h"
#include "core/formats/replay_file.h"
#include "core/formats/rule_file.h"
#include "tests/support/scripted_game.h"
#include "tests/support/test_paths.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace luofang;
using namespace luofang::test;

/// Rule files, board text and replays.
class FormatsTest : public QObject {
    Q_OBJECT

    static Replay sampleReplay()
    {
        Setup setup = setupOf("modern", "TSZ", "XXXX__XXXX", 3);
        setup.mode = *findMode("zen");
        setup.mode.countdown = Millis{1500};
        setup.seed = ~std::uint64_t{0};
        setup.position.hold = PieceType::I;
        std::vector<Input> inputs = randomInputs(1, 500);
        inputs.insert(inputs.begin(), Input::press(Time{-12'345}, Key::Left));
        return {{{"小明 <b>", recordingOf(setup, inputs)}},
                QDateTime::fromMSecsSinceEpoch(1'790'000'000'123)};
    }

    static QList<QByteArray> asPeopleSaveIt(const QString& text)
    {
        const auto encoded = [&](QStringConverter::Encoding encoding, QStringConverter::Flag flag) {
            return QByteArray(QStringEncoder(encoding, flag)(QString(text).replace("\n", "\r\n")));
        };
        using Flag = QStringConverter::Flag;
        return {encoded(QStringConverter::Utf8, Flag::WriteBom),
                encoded(QStringConverter::Utf16LE, Flag::WriteBom),
                encoded(QStringConverter::Utf16BE, Flag::WriteBom),
                ("\n" + QString(text).replace("\n", "  \n\n")).toUtf8(), text.toUpper().toUtf8()};
    }

private slots:
    void everyRuleSetSurvivesWriting()
    {
        for (const QString& id : ruleSetIds()) {
            const Rules rules = *findRules(id);
            QVERIFY2(*parseRules(formatRules(rules)) == rules, qPrintable(id));
            QVERIFY(isBuiltIn(*loadRules(sourcePath("resources/rules/" + id + ".json"))));
        }
    }

    void theFrozenRuleFileReads()
    {
        const auto rules = loadRules(sourcePath("tests/formats/samples/rules-1.json"));
        QVERIFY(rules);
        Rules expected = *findRules("modern");
        expected.id = "custom";
        expected.name = "四宽 Four wide";
        expected.field.width = 4;
        expected.rotation = RotationKind::SrsPlus;
        expected.can.previews = 3;
        expected.gravity = {{1, 1, Millis{800}}, {5, 3, Millis{100}}};
        expected.delays = {{{0, Millis{100}}}, Millis{250}};
        QVERIFY(*rules == expected);
    }

    void aBadRuleFileNamesItsFault_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto with = [](const char* fields) {
            return "{\"version\":1," + QByteArray(fields) + '}';
        };
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("cut") << QByteArray("{\n\"version\": 1,\n\"fie") << "Line 3";
        QTest::newRow("no version") << QByteArray("{}") << "“version”";
        QTest::newRow("newer") << QByteArray(R"({"version":99,"field":7})") << "newer version";
        QTest::newRow("range") << with(R"("field":{"width":99})")
                               << "“field.width” must be a whole number from 4 to 24";
        QTest::newRow("type") << with(R"("can":{"hold":"no"})")
                              << "“can.hold” must be true or false";
        QTest::newRow("choice") << with(R"("rotation":"x")") << "srs, srs+";
        QTest::newRow("unknown") << with(R"("lock":{"dely":1})")
                                 << "“lock.dely” is unknown. Valid here: style, delay";
        QTest::newRow("in a list") << with(R"("gravity":[{"every":-1}])")
                                   << "“gravity[0].every” must be a number from 0 to 60000";
        QTest::newRow("no gravity") << with(R"("gravity":[])") << "“gravity”";
        QTest::newRow("no room") << with(R"("field":{"hiddenRows":0})")
                                 << "“field.hiddenRows” must be at least 2";
        QTest::newRow("nested") << QByteArray(100'000, '[') << "nested";

        QTest::newRow("full-width comma")
            << QByteArray("{\n\"version\": 1，\n\"name\": \"a，b\"}")
            << "Line 2 is not valid JSON: “，” (U+FF0C) in column 13 must be typed in its plain";
        QTest::newRow("curly quotes")
            << with("“name”:1") << "(U+201C) in column 14 must be a straight";
        QTest::newRow("curly closing quote")
            << with("\"name\":\"a”,\"id\":\"b\"") << "(U+201D) in column 23 must be a straight";
        QTest::newRow("curly quote at a line's end")
            << with("\"name\":\"a”,\n\"id\":\"b\"") << "(U+201D) in column 23";
        QTest::newRow("curly quotes in a name") << with(R"("name":"“a”",)") << "“,” in column 26";
        QTest::newRow("single quotes") << with("'name':1") << "“'” in column 14 must be a straight";
        QTest::newRow("comment") << with("\n  // wide\n")
                                 << "Line 2 is not valid JSON: “/” in "
                                    "column 3 starts a comment";
        QTest::newRow("trailing comma")
            << with("\n") << "Line 1 is not valid JSON: “,” in column 13 follows the last item";
        QTest::newRow("missing comma")
            << with(R"("name":"a" "id":"b")") << "missing before “\"id\"”";
        QTest::newRow("no-break space") << with("\u00A0\"name\":1") << "(U+00A0) in column 14";
        QTest::newRow("bare word")
            << with(R"("base":retro)") << "“retro” in column 21 is no number";

        QTest::newRow("a package")
            << QByteArray(R"({"name":"a","version":"1.0","main":"a.js"})") << "not a rule file";
        QTest::newRow("settings") << with(R"("language":"en","look":{})") << "not a rule file";
        QTest::newRow("misspelt") << with(R"("feild":{})") << "misspelt. The field “feild”";
        QTest::newRow("a list") << QByteArray("[1, 2]") << "not a rule file";
        QTest::newRow("another version 3")
            << QByteArray(R"({"version":3,"sources":[]})") << "not a rule file";
    }
    void aBadRuleFileNamesItsFault()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const auto rules = parseRules(text);
        QVERIFY(!rules);
        QVERIFY2(rules.error().message.contains(message), qPrintable(rules.error().message));
    }

    void filesReadAsPeopleSaveThem()
    {
        const QString rules =
            "{\n\"version\": 1,\n\"base\": \"retro\",\n\"name\": \"怀旧\",\n\"field\": {\"width\": 12}\n}\n";
        for (const QByteArray& bytes : asPeopleSaveIt(rules))
            QVERIFY(*parseRules(bytes) == *parseRules(rules.toUtf8()));
        for (const QByteArray& bytes : asPeopleSaveIt("..t.......\nxttt__XXXX\n"))
            QCOMPARE(boardRows(*parseBoard(*decodeText(bytes))).join('/'), "__T_______/XTTT__XXXX");
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            QVERIFY(*parseRules(QStringEncoder(encoding)(rules)) == *parseRules(rules.toUtf8()));
    }

    void otherEncodingsAreRefused_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto named = [](const char* name) {
            return "{\"version\":1,\"name\":\"" + QByteArray(name) + "\"}";
        };
        QTest::newRow("GBK") << named("\xCB\xC4\xBF\xED");
        QTest::newRow("Big5") << named("\xA5\x7C\xBC\x65");
        QTest::newRow("Windows-1252") << named("caf\xE9");
        QTest::newRow("cut UTF-8") << QByteArray("{}\xE4\xB8");
        QTest::newRow("cut UTF-16") << QByteArray::fromHex("fffe 7b00 7d00 2d");
        QTest::newRow("cut pair") << QByteArray::fromHex("fffe 7b00 7d00 3cd8");
        QTest::newRow("unmarked UTF-16") << QByteArray::fromHex("5800 5800");
    }
    void otherEncodingsAreRefused()
    {
        QFETCH(QByteArray, bytes);
        QVERIFY(!decodeText(bytes));
        const auto object = parseJsonObject(bytes);
        QVERIFY(!object);
        QVERIFY(object.error().message.contains("must be saved as UTF-8"));
        QCOMPARE(object.error().kind, Error::Kind::Invalid);
    }

    void badBoardsSayWhere()
    {
        QVERIFY(parseBoard("__________/XX?_______")
                    .error()
                    .message.contains("Row 2 of the board has “?” in column 3"));
        QVERIFY(parseBoard("XXX").error().message.contains("3 wide, and must be 10"));
        QVERIFY(
            parseBoard(QString("X_________/").repeated(41)).error().message.contains("40 rows"));
        QVERIFY(parseQueue("TSQ").error().message.contains("“Q”"));
    }

    void aReplaySurvivesAFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("我的 回放/一局.lfr");
        QVERIFY(saveReplay(path, sampleReplay()));
        QVERIFY(*loadReplay(path) == sampleReplay());
    }

    void everyCutAndEveryChangedByteIsNoticed()
    {
        const QByteArray whole = encodeReplay(sampleReplay());
        for (qsizetype i = 0; i < whole.size(); ++i) {
            const auto cut = decodeReplay(whole.left(i));
            QVERIFY(!cut && (i < 4 || cut.error().message.contains("cut short")));
            QByteArray altered = whole;
            altered[i] = static_cast<char>(altered[i] ^ 1);
            QVERIFY(!decodeReplay(altered));
        }
    }

    void aReplayIsRefusedWithItsCause()
    {
        const auto faultOf = [](const std::function<void(Recording&)>& change) {
            Replay replay = sampleReplay();
            change(replay.players[0].recording);
            return decodeReplay(encodeReplay(replay)).error().message;
        };
        QVERIFY(faultOf([](Recording& r) { r.end = std::chrono::years{3}; }).contains("100 hours"));
        QVERIFY(faultOf([](Recording& r) { r.setup.seed = 5; }).contains("checksum"));
        QVERIFY(
            faultOf([](Recording& r) { r.setup.rules.field.width = 99; }).contains("field.width"));

        QByteArray newer = encodeReplay(sampleReplay());
        newer[4] = 99;
        QCOMPARE(decodeReplay(newer).error().kind, Error::Kind::Newer);

        const QTemporaryDir folder;
        QFile huge(folder.filePath("huge.lfr"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(200'000'000));
        QVERIFY(
            loadReplay(huge.fileName()).error().message.contains("too large: the limit is 32 MiB"));
    }

    void frozenReplaysPlayTheSame_data()
    {
        QTest::addColumn<quint64>("checksum");
        QTest::addColumn<int>("lines");
        QTest::newRow("modern") << quint64{0x1e3b428690fdf717} << 22;
        QTest::newRow("modern-keys") << quint64{0x0df99f5ad2c4b21d} << 0;
        QTest::newRow("classic") << quint64{0x00731b64ac9269a6} << 29;
        QTest::newRow("classic-keys") << quint64{0x9fec6e1232f9d031} << 0;
        QTest::newRow("wide") << quint64{0x97bae4376d5364f6} << 11;
        QTest::newRow("wide-keys") << quint64{0x0e4f5bb77cf84f39} << 0;
        QTest::newRow("retro") << quint64{0x62729506c50ffc9f} << 25;
        QTest::newRow("retro-keys") << quint64{0x28daf39e578f52a4} << 0;
        QTest::newRow("master") << quint64{0xa1e0e3b4a04dc96d} << 29;
        QTest::newRow("master-keys") << quint64{0xc29a233123f094f4} << 0;
    }
    void frozenReplaysPlayTheSame()
    {
        const auto replay =
            loadReplay(sourcePath("tests/formats/samples/") + QTest::currentDataTag() + "-1.lfr");
        QVERIFY2(replay, replay ? "" : qPrintable(replay.error().message));
        const Game game = playedOut(replay->players[0].recording);
        QTEST(quint64{game.checksum()}, "checksum");
        QTEST(game.stats().lines, "lines");
    }

    void aSprintTakesUnder4KB()
    {
        // A beginner's 40 lines: 110 pieces at five keys each.
        Replay replay{{{"A name", {presetSetup("modern", "sprint", 123'456'789)}}},
                      QDateTime::currentDateTime()};
        Recording& recording = replay.players[0].recording;
        Random random(1);
        for (int i = 0; i < 550; ++i) {
            const Key key = allKeys[random.below(8)];
            recording.inputs.push_back(
                Input::press(recording.end += Millis{40 + random.below(500)}, key));
            recording.inputs.push_back(
                Input::release(recording.end += Millis{40 + random.below(100)}, key));
        }
        QVERIFY(encodeReplay(replay).size() < 4000);
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
