#include "core/formats/board_text.h"
#include "core/formats/presets.h"
#include "core/formats/tbp/tbp_host.h"
#include "core/formats/tbp/tbp_referee.h"
#include "core/formats/tbp/tbp_responder.h"
#include "mock_bots.h"
#include "tests/support/systems.h"

#include <QSignalSpy>
#include <QTest>

using namespace luofang;
using namespace luofang::tbp;
using test::MockBot;
using enum PieceType;

namespace {

Game gameWith(const QString& rows, const QString& queue)
{
    Setup setup = presetSetup("modern", "practice", 1);
    setup.position.board = *parseBoard(rows);
    setup.position.queue = *parseQueue(queue);
    return Game(setup);
}

QByteArray startLine(const QByteArray& fields, int rows = 40)
{
    const QByteArray row = "[null,null,null,null,null,null,null,null,null,null]";
    return R"({"type":"start","board":[["G","T",null,null,null,null,null,null,null,null])" +
           (',' + row).repeated(rows - 1) + "]," + fields + '}';
}

const Start opening{.queue = {S, I, L, O, T, Z}, .bag = 1U << indexOf(J)};
const Move flatI{I, Rotation::Spawn, {1, 0}};

/// A host with a mock, and what it has reported.
struct Session {
    explicit Session(const QString& behaviour, Patience patience = {})
        : bot(behaviour), host(patience)
    {
        QObject::connect(&host, &Host::suggested,
                         [this](const Suggestion& answer) { answers.push_back(answer); });
        QObject::connect(&host, &Host::failed, [this](const QString& cause) { causes << cause; });
        host.launch(bot.command(), RandomizerKind::Bag);
    }

    bool ask(const Start& position)
    {
        const std::size_t before = answers.size();
        host.think(position, Millis{1});
        return QTest::qWaitFor([&] { return answers.size() > before; });
    }

    MockBot bot;
    Host host;
    std::vector<Suggestion> answers;
    QStringList causes;
};

} // namespace

class TbpTest : public QObject {
    Q_OBJECT

private slots:
    void spellingsNameTheirCells()
    {
        const Cells upright{{{9, 0}, {9, 1}, {9, 2}, {9, 3}}};
        QVERIFY((CentredPiece{I, Rotation::Right, {9, 2}}.cells() == upright));
        QVERIFY((CentredPiece{I, Rotation::Left, {9, 1}}.cells() == upright));
        QVERIFY((CentredPiece{O, Rotation::Reverse, {5, 5}}.cells() ==
                 CentredPiece{O, {}, {4, 4}}.cells()));
        QVERIFY((CentredPiece{S, Rotation::Reverse, {5, 5}}.cells() ==
                 CentredPiece{S, {}, {5, 4}}.cells()));
        const Cells eastJ{{{4, 0}, {4, 1}, {4, 2}, {5, 2}}};
        QVERIFY((CentredPiece{J, Rotation::Right, {4, 1}}.cells() == eastJ));
    }

    void everyPlacementHasASpelling()
    {
        for (const PieceType type : allPieceTypes) {
            for (const Rotation rotation : allRotations) {
                const Cells cells =
                    rotationSystem(RotationKind::Srs).cells({type, rotation, {3, 3}});
                QVERIFY(CentredPiece::covering(type, cells).cells() == cells);
            }
        }
    }

    void messagesSurviveTheRoundTrip()
    {
        Start start = opening;
        start.board = *parseBoard("__T_______/XXXX_XXXXX");
        start.hold = J;
        start.streak = {3, true};
        const Move spin{T, Rotation::Reverse, {4, 1}, Spin::Full};
        for (const Message& message :
             std::vector<Message>{Unknown{}, Info{"落方", "1", "a\nb"}, Offer{"seven_bag"}, Ready{},
                                  Refusal{"no"}, start, Suggest{}, Suggestion{{spin, flatI}, 12},
                                  Play{spin}, NewPiece{Z}, Stop{}, Quit{}}) {
            const QByteArray line = formatMessage(message);
            QVERIFY(!line.contains('\n'));
            const auto read = parseMessage(line);
            QVERIFY2(read && *read == message, line);
        }
    }

    void readsAStartAsOthersWriteIt()
    {
        const auto message =
            parseMessage("\xEF\xBB\xBF" +
                         startLine(R"("queue":["S","i"],"combo":2,"back_to_back":true,"extra":1,)"
                                   R"("randomizer":{"type":"seven_bag","bag_state":["J"]})") +
                         '\r');
        QVERIFY(message);
        const Start expected{*parseBoard("XT________"), {S, I}, {}, {2, true}, 1U << indexOf(J)};
        QVERIFY(std::get<Start>(*message) == expected);
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("cause");
        const QByteArray rest = R"("queue":["S"],"combo":0,"back_to_back":false)";
        const QByteArray play = R"({"type":"play","move":{"location":{"type":"T",)";
        QTest::newRow("text") << QByteArray("hello") << "hello";
        QTest::newRow("array") << QByteArray("[1]") << "JSON object";
        QTest::newRow("deep") << QByteArray(100'000, '[') << "JSON object";
        QTest::newRow("long") << QByteArray(longestLine + 1, ' ') << "longer";
        QTest::newRow("short board") << startLine(rest, 20) << "“board”";
        QTest::newRow("letter") << startLine(QByteArray(rest).replace("S", "Q")) << "“queue”";
        QTest::newRow("combo") << startLine(QByteArray(rest).replace("0", "-1")) << "“combo”";
        QTest::newRow("no moves") << QByteArray(R"({"type":"suggestion"})") << "“moves”";
        QTest::newRow("no spin") << play + R"("orientation":"north","x":1,"y":0}}})" << "“spin”";
        QTest::newRow("huge x") << play + R"("orientation":"north","x":1e300,"y":0}}})"
                                << "“location.x”";
        QTest::newRow("up") << play + R"("orientation":"up"}}})" << "“location.orientation”";
    }

    void namesWhatIsWrong()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, cause);
        const auto message = parseMessage(line);
        QVERIFY(!message);
        QVERIFY2(message.error().message.contains(cause), qPrintable(message.error().message));
    }

    void theFirstValidMoveIsPlayedAmongMalformedOnes()
    {
        const QByteArray sound =
            R"({"location":{"type":"I","orientation":"north","x":1,"y":0},"spin":"none"})";
        const auto offer = [](const QByteArray& moves) {
            return parseMessage(R"({"type":"suggestion","moves":[)" + moves + "]}");
        };
        for (const QByteArray& bad : {QByteArray("null"), QByteArray(sound).replace("north", "up"),
                                      QByteArray(sound).replace("spin", "spun")}) {
            for (const QByteArray& moves : QByteArrayList{sound + ',' + bad, bad + ',' + sound}) {
                const auto message = offer(moves);
                QVERIFY2(message, moves);
                const auto plan =
                    judge(gameWith("", "IO"), std::get<Suggestion>(*message).moves, {});
                QVERIFY(plan && plan->placement.cells == flatI.cells());
            }
            QVERIFY(offer(bad).error().message.contains("missing or not valid"));
        }
    }

    void theTypeOfAMoveSaysWhetherItHolds()
    {
        Start position = opening;
        QVERIFY(!position.play({L, {}, {4, 0}}));
        QVERIFY(position.play(flatI));
        QVERIFY((position.hold == S && position.queue == std::vector{L, O, T, Z}));
        QVERIFY(!position.play({O, {}, {6, 0}}));
        QVERIFY(!position.play({S, {}, {1, 0}}));
        QVERIFY(position.play({S, {}, {6, 0}}));
        QVERIFY((position.hold == L && position.queue == std::vector{O, T, Z}));
        position.reveal(J);
        QVERIFY(position.bag == everyPiece);
    }

    void theBagIsWhatTheQueueLeft()
    {
        const Start position = positionOf(Game(presetSetup("modern", "practice", 5)));
        QCOMPARE(position.queue.size(), 6U);
        unsigned seen = 0;
        for (const PieceType type : position.queue)
            seen |= 1U << indexOf(type);
        QCOMPARE(unsigned{*position.bag}, everyPiece & ~seen);
    }

    void onlySomeRulesCanBeDescribed()
    {
        QVERIFY(checkRules(*findRules("modern")));
        QVERIFY(!checkRules(*findRules("wide")));
        QVERIFY(!checkRules(*findRules("retro")));
    }

    void theRefereePlaysTheFirstLegalMove()
    {
        const Move slot{T, Rotation::Reverse, {4, 1}, Spin::Full};
        const Move claimsNoSpin{T, Rotation::Reverse, {4, 1}, Spin::None};
        for (const Move& move : {slot, claimsNoSpin}) {
            Game game = gameWith("XXXX______/XXX___XXXX/XXXX_XXXXX", "TO");
            const auto plan = judge(game, {{T, {}, {4, 9}}, move}, {});
            QVERIFY(plan);
            for (const Input& input : plan->inputs)
                game.apply(input);
            QCOMPARE(game.stats().lines, 2);
            QCOMPARE(game.stats().spins, 1);
        }
    }

    void theRefereeSaysWhatIsIllegal()
    {
        const Game game = gameWith("XXXXXXXXX_/X__XXXXXX_/X__XXXXXX_", "OTI");
        const auto causeOf = [&](const std::vector<Move>& moves) {
            const auto plan = judge(game, moves, {});
            return plan ? QString() : plan.error().message;
        };
        QVERIFY(causeOf({{I, {}, {4, 3}}}).contains("not at hand"));
        QVERIFY(causeOf({{O, {}, {4, 0}}}).contains("not free"));
        QVERIFY(causeOf({{O, {}, {-900, 900}}}).contains("not free"));
        QVERIFY(causeOf({{O, {}, {1, 0}}}).contains("cannot come to rest"));
        QVERIFY(causeOf({{O, {}, {1, 7}}}).contains("cannot come to rest"));
        QVERIFY(causeOf({}).contains("no move"));
        QCOMPARE(causeOf({{T, {}, {4, 3}}}), QString());
    }

    void theBotOffersNothingOnceItLosesTrack()
    {
        Responder bot({.limits = {.nodes = 1000}});
        const auto moves = [&] { return std::get<Suggestion>(**bot.respond(Suggest{})).moves; };
        QVERIFY(moves().empty());
        QVERIFY(bot.respond(opening));
        QVERIFY(Start(opening).play(moves().at(0)));
        QVERIFY(!bot.respond(Play{{Z, {}, {4, 0}}}));
        QVERIFY(moves().empty());
    }

    void commandsAreSplitWithoutAShell()
    {
        QCOMPARE(Program::split(R"( bot "a b" 'c "d"' "" $HOME;x|y )"),
                 (QStringList{"bot", "a b", "c \"d\"", "", "$HOME;x|y"}));
        const QTemporaryDir folder;
        QFile file(folder.filePath("my bot"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        QCOMPARE(Program::split(file.fileName()), QStringList{file.fileName()});
        QVERIFY(Program::check(file.fileName()).error().message.contains("not executable"));
        QVERIFY(Program::check(folder.filePath("other")).error().message.contains("not found"));
        QVERIFY(!Program::check(" "));
        QVERIFY(Program::check(MockBot("sound").command()));
    }

    void theProgramKeepsItsSearchUntilGarbageRises()
    {
        Session session("sound");
        Start position = opening;
        QVERIFY(session.ask(position));
        QCOMPARE(session.host.name(), "Mock");
        session.host.setPlayed(flatI);
        position.play(flatI);
        position.reveal(J);
        position.reveal(O);
        QVERIFY(session.ask(position));

        const Move move = session.answers.back().moves.at(0);
        session.host.setPlayed(move);
        QVERIFY(position.play(move));
        position.board.raise(3);
        QVERIFY(session.ask(position));
        session.host.quit(Millis{5000});
        QCOMPARE(session.bot.heard().join(' '),
                 "rules start suggest play new_piece new_piece suggest stop start suggest quit");
        QVERIFY(session.bot.isGone());
        QCOMPARE(session.causes, QStringList());
    }

    void anAnswerToADroppedQuestionIsNotUsed()
    {
        Session session("slow");
        session.host.think({.queue = {O, O}}, Millis{1});
        QTRY_VERIFY(session.bot.heard().contains("suggest"));
        session.host.stop();
        session.answers.clear();
        QVERIFY(session.ask({.queue = {T, T}}));
        QCOMPARE(session.answers.size(), 1U);
        QVERIFY(session.answers[0].moves.at(0).type == T);
    }

    void anEmptyAnswerIsAskedAgain()
    {
        Session shy("shy");
        QVERIFY(shy.ask(opening));
        QVERIFY(!shy.answers[0].moves.empty());

        Session lost("empty");
        QVERIFY(lost.ask(opening));
        QVERIFY(lost.answers[0].moves.empty());
        QTRY_COMPARE(lost.bot.heard().last(), "stop");
    }

    void aSuspendedProgramStandsStill()
    {
        if (test::isWindows || !QFile::exists("/proc/self/stat"))
            QSKIP("Needs Linux's process table.");
        Session session("sound");
        QVERIFY(session.ask(opening));
        session.host.suspend();
        QTRY_COMPARE(MockBot::stateOf(session.bot.processes().first()), 'T');
        QVERIFY(session.ask(opening));
    }

    void aBrokenProgramIsEnded_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("mute") << "not ready within";
        QTest::newRow("refuse") << "unsupported_rules";
        QTest::newRow("hang") << "did not answer within 0.3 s";
        QTest::newRow("family") << "did not answer";
        QTest::newRow("crash") << "crashed";
        QTest::newRow("orphan") << "crashed";
        QTest::newRow("exit") << "status 3. Its log ends: “out of ideas”";
        QTest::newRow("flood-lines") << "flooded";
        QTest::newRow("flood-line") << "flooded";
        QTest::newRow("flood-log") << "flooded";
        QTest::newRow("babble") << "“<b>thinking</b> [2J” is not";
    }

    void aBrokenProgramIsEnded()
    {
        QFETCH(QString, cause);
        Patience patience;
        if (cause.contains("not ready"))
            patience.launch = Millis{1500};
        if (cause.contains("did not answer"))
            patience.answer = Millis{300};
        Session session(QTest::currentDataTag(), patience);
        session.host.think(opening, Millis{1});
        QTRY_COMPARE_WITH_TIMEOUT(session.causes.size(), 1, 20'000);
        QVERIFY2(session.causes[0].contains(cause), qPrintable(session.causes[0]));
        QTRY_VERIFY(session.bot.isGone());
        QVERIFY(session.answers.empty());
        QCOMPARE(session.causes.size(), 1);
    }

    void aMissingProgramFails()
    {
        const QTemporaryDir folder;
        Host host;
        QSignalSpy failed(&host, &Host::failed);
        host.launch(folder.filePath("missing"), RandomizerKind::Bag);
        QVERIFY(failed.wait());
        QVERIFY(failed[0][0].toString().contains("could not be started"));
    }

    void destroyingTheHostEndsTheWholeFamily()
    {
        const MockBot bot("family");
        {
            Host host;
            host.launch(bot.command(), RandomizerKind::Bag);
            QTRY_VERIFY(host.isReady());
            QCOMPARE(bot.processes().size(), 3);
            QVERIFY(!bot.isGone());
        }
        QTRY_VERIFY(bot.isGone());
    }
};

QTEST_GUILESS_MAIN(TbpTest)
#include "tbp_test.moc"
