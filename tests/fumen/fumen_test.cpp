#include "core/formats/board_text.h"
#include "core/formats/fumen/fumen_games.h"
#include "core/formats/fumen/fumen_json.h"
#include "core/formats/presets.h"
#include "core/game/timeline.h"
#include "core/match/match.h"
#include "tests/support/cli_run.h"
#include "tests/support/stored_files.h"

#include <QJsonArray>
#include <QTest>

using namespace luofang;
using test::CliRun;
using test::runCli;

namespace {

const QString opening = "v115@vhGRQYHAvItJEJmhCAUGJKJJvMJTNJGBJFKYPAUEzP?EJG98AQmqhECDdCA";

FumenPages pagesOf(const QString& text)
{
    const auto pages = decodeFumen(text);
    return pages ? *pages : FumenPages{};
}

template <class T>
QString messageOf(const Result<T>& result)
{
    return result ? QString() : result.error().message;
}

} // namespace

class FumenTest : public QObject {
    Q_OBJECT

private slots:
    void publishedStringsDecodeExactlyAndSurviveEncoding()
    {
        const QList<QJsonObject> lines = test::jsonLines(test::sharedPath("cases/fumen.jsonl"));
        if (lines.isEmpty())
            QSKIP("The published strings are not here.");
        for (const QJsonObject& line : lines) {
            const QString text = line["fumen"].toString();
            const auto pages = decodeFumen(text);
            QVERIFY2(pages, qPrintable(text + messageOf(pages)));
            QVERIFY2(fumenJson(*pages)["pages"] == line["pages"], qPrintable(text));
            const auto read = fumenFromJson(line);
            QVERIFY2(read && *read == *pages, qPrintable(text + messageOf(read)));
            QVERIFY2(pagesOf(*encodeFumen(*pages)) == *pages, qPrintable(text));
        }
        QCOMPARE(lines.size(), 193);
    }

    void writesWhatEditorsWrite()
    {
        for (const QString& text : {opening, QString("v115@bhI8KeAgH"), QString("v115@vhAAgH")})
            QCOMPARE(*encodeFumen(pagesOf(text)), text);
        const FumenPages pages = pagesOf(opening);
        QCOMPARE(pages.size(), 7U);
        QCOMPARE(pages[1].comment, "Opening");
        QVERIFY(pages[0].piece == (CentredPiece{PieceType::I, Rotation::Spawn, {4, 0}}));
        QCOMPARE(boardRows(pages[1].field.board()), QStringList{"___IIII___"});
    }

    void commentsSurvive_data()
    {
        QTest::addColumn<QString>("comment");
        QTest::newRow("simplified") << "开局定式：先放 I，再消四。";
        QTest::newRow("traditional") << "開局定式：全清機率 61%";
        QTest::newRow("emoji and rare") << "𠮷 🎉";
        QTest::newRow("like escapes") << "%u4E2D %41 100%";
        QTest::newRow("markup") << "<b>a</b>\n&amp;";
        QTest::newRow("longest") << QString(fumenCommentLimit, 'a');
    }
    void commentsSurvive()
    {
        QFETCH(QString, comment);
        const FumenPages pages(2, FumenPage{.comment = comment});
        QVERIFY(pagesOf(*encodeFumen(pages)) == pages);
    }

    void chineseIsEscapedByUtf16Units()
    {
        // "%u4E2D" is six characters: the groups "%u4E" and "2D".
        const auto group = [](int value) {
            const QString alphabet =
                "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
            QString text;
            for (int i = 0; i < 5; ++i, value /= 64)
                text += alphabet[value % 64];
            return text;
        };
        QCOMPARE(*encodeFumen({{.comment = "中", .colorize = true}}),
                 "v115@vhAAgWGA" + group(5 + 96 * (85 + 96 * (20 + 96 * 37))) +
                     group(18 + 96 * 36));
    }

    void linksOpen_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("plus") << "https://fumen.zui.jp/?v115@+gA8weAgH";
        QTest::newRow("%2B") << "https://fumen.zui.jp/?v115@%2BgA8weAgH";
        QTest::newRow("all escaped") << "https://example.org/#?d=v115%40%2bgA8%3FweAgH&x=1";
        QTest::newRow("question marks") << "m115@+g?A8we?AgH?";
        QTest::newRow("line break") << "\uFEFF look: D115@+gA8\r\n weAgH\n";
        QTest::newRow("fragment") << "http://fumen.zui.jp/?d115@+gA8weAgH#english.js";
        QTest::newRow("brackets") << "[here](https://harddrop.com/fumen/?v115@+gA8weAgH).";
    }
    void linksOpen()
    {
        QFETCH(QString, text);
        const FumenPages pages = pagesOf(text);
        QCOMPARE(pages.size(), 1U);
        QCOMPARE(pages[0].field.at({1, 3}), Cell::Garbage);
    }

    void damageIsLocated_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("no prefix") << "hello" << "v115@";
        QTest::newRow("version") << "v105@7eAA4G" << "version 105";
        QTest::newRow("no data") << "v115@" << "page 1, at character 5: it ends";
        QTest::newRow("cut") << "v115@vhBAgHAA" << "page 2, at character 13: it ends";
        QTest::newRow("stray") << "see v115@vh?A!gH" << "page 1, at character 14: “!”";
        QTest::newRow("chinese") << "v115@vh中AgH" << "character 8: “中”";
        QTest::newRow("colour") << "v115@AAvhAgH" << "character 7: a cell";
        QTest::newRow("piece") << "v115@vhARAA" << "character 11: the piece";
        QTest::newRow("flags") << "v115@vhAA//" << "flags";
        QTest::newRow("comment") << "v115@vhAAgWEA/////" << "comment";
        QTest::newRow("long") << "v115@" + QString(fumenTextLimit, 'A') << "longer than";
        QTest::newRow("pages") << "v115@" + QString("vhAAgH").repeated(fumenPageLimit + 1)
                               << "more than";
    }
    void damageIsLocated()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const QString said = messageOf(decodeFumen(text));
        QVERIFY2(said.contains(message), qPrintable(said));
    }

    void anyChangedCharacterIsRefusedOrEncodesAgain()
    {
        for (qsizetype at = 5; at < opening.size(); ++at) {
            for (const QChar c : QString("Agw9/%")) {
                const FumenPages pages = pagesOf(QString(opening).replace(at, 1, c));
                QVERIFY(pages.empty() || pagesOf(*encodeFumen(pages)) == pages);
            }
        }
    }

    void writerStatesItsLimits()
    {
        QVERIFY(messageOf(encodeFumen({})).contains("1 to"));
        QVERIFY(messageOf(encodeFumen({{}, {.comment = QString(700, u'中')}})).contains("page 2"));
        const FumenPages many(200);
        QVERIFY(pagesOf(*encodeFumen(many)) == many);
    }

    void commentsThatQuizzesMultiplyHaveALimit()
    {
        const FumenPage step{.piece = CentredPiece{PieceType::O, Rotation::Spawn, {0, 0}},
                             .quiz = true};
        FumenPages pages;
        for (int i = 0; i < 4500; ++i) {
            pages.push_back(step);
            pages.back().comment =
                "#Q=[](O)" + QString(500 - i % 500, 'O') + ';' + QString(3500, 'a');
        }
        QVERIFY(messageOf(decodeFumen(*encodeFumen(pages))).contains("characters in all"));
        const FumenPages inherited(4500, {.comment = QString(fumenCommentLimit, 'a')});
        QVERIFY(pagesOf(*encodeFumen(inherited)) == inherited);
    }

    void aGameOfTooManyPiecesIsRefused()
    {
        Match match({presetSetup("modern", "zen")});
        while (match.game().stats().pieces < fumenPageLimit) {
            for (const Input& input :
                 tap(match.game().rules(), match.now() + Millis{200}, Key::HardDrop))
                match.apply(0, input);
        }
        QVERIFY(messageOf(fumenOf(Timeline(match.recording()))).contains("a game of up to 19"));
    }

    void aPositionKeepsItsHoldAndQueue()
    {
        Setup setup = presetSetup("modern", "practice");
        setup.position = {*parseBoard("XXXX__XXXX"), *parseQueue("TSZOIJ"), PieceType::L};
        const FumenPages pages = pagesOf(*fumenOf(Game(setup)));
        QCOMPARE(pages.at(0).comment, "#Q=[L](T)SZOIJ");
        QVERIFY(*positionOf(pages, 0) == setup.position);
    }

    void aGameHasAPageForEachPiece_data()
    {
        QTest::addColumn<QString>("rules");
        for (const char* id : {"modern", "classic", "retro", "master"})
            QTest::newRow(id) << id;
    }
    void aGameHasAPageForEachPiece()
    {
        QFETCH(QString, rules);
        Match match({presetSetup(rules, "marathon", 5)});
        for (int i = 0; match.game().stats().pieces < 5; ++i) {
            for (const Input& input : tap(match.game().rules(), match.now() + Millis{700},
                                          i % 3 == 0 ? Key::Clockwise : Key::Left))
                match.apply(0, input);
        }
        const FumenPages pages = pagesOf(*fumenOf(Timeline(match.recording())));
        QCOMPARE(pages.size(), 6U);
        for (std::size_t i = 1; i < pages.size(); ++i)
            QVERIFY(pages[i].field == pages[i - 1].fieldAfter());
        QCOMPARE(boardRows(pages.back().field.board()), boardRows(match.game().board()));
    }

    void placementsFollowLineClears()
    {
        const std::vector<Piece> pieces{{PieceType::I, Rotation::Spawn, {6, -2}},
                                        {PieceType::O, Rotation::Spawn, {0, 0}}};
        const FumenPages pages = pagesOf(*fumenOf(*parseBoard("XXXXXX____"), pieces));
        QCOMPARE(pages.size(), 2U);
        QCOMPARE(boardRows(pages[1].fieldAfter().board()), QStringList(2, "OO________"));
        QCOMPARE(queueText(positionOf(pages, 0)->queue), "IO");
    }

    void boardsThatDoNotFitAreRefused()
    {
        QVERIFY(messageOf(fumenOf(Game(presetSetup("wide", "marathon")))).contains("has 18"));
        Board tall;
        tall.set({0, 23}, Cell::Garbage);
        QVERIFY(messageOf(fumenOf(tall)).contains("needs 24"));
        FumenField field;
        field.set({0, 22}, Cell::I);
        QVERIFY(messageOf(boardOf(field, {10, 20, 1})).contains("23 rows high"));
    }

    void theCommandDecodesAndEncodes()
    {
        const CliRun decoded = runCli({"fumen", "decode", opening});
        QCOMPARE(decoded.json["pages"].toArray().size(), 7);
        const CliRun encoded = runCli({"fumen", "encode"}, decoded.output);
        QCOMPARE(encoded.json["fumen"].toString(), opening);
        QCOMPARE(runCli({"fumen", "decode", "-"}, "\xEF\xBB\xBF" + opening.toUtf8()).json,
                 decoded.json);
        QCOMPARE(runCli({"fumen", "encode"}, R"({"pages":[{"field":["xxxxxxxxx."]}]})").json,
                 (QJsonObject{{"fumen", "v115@bhI8KeAgH"}}));
    }

    void theCommandTellsBadDataFromBadUsage()
    {
        QCOMPARE(runCli({"fumen", "decode", "v115@vh"}).status, 1);
        QCOMPARE(runCli({"fumen", "decode"}).status, 2);
        QCOMPARE(runCli({"fumen", "print"}).status, 2);
        QCOMPARE(runCli({"fumen", "encode"}, "{}").status, 1);
        const CliRun outside =
            runCli({"fumen", "encode"}, R"({"pages":[{"piece":{"type":"I","x":9,"y":0}},{}]})");
        QCOMPARE(outside.status, 1);
        QVERIFY2(outside.errors.contains("inside the field"), qPrintable(outside.errors));
    }
};

QTEST_GUILESS_MAIN(FumenTest)
#include "fumen_test.moc"
