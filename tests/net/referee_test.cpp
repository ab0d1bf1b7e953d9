#include "core/formats/board_text.h"
#include "core/formats/presets.h"
#include "core/net/allowance.h"
#include "core/net/own_board.h"
#include "core/net/playhead.h"
#include "core/net/referee.h"

#include <QTest>

using namespace luofang;
using namespace luofang::net;
using namespace std::chrono_literals;

namespace {

/// Each O that is dropped where it enters clears two rows, and sends one.
Setup doublesSetup()
{
    Setup setup = presetSetup("modern", "versus", 1);
    setup.mode.countdown = {};
    setup.rules.attack.combo.clear();
    setup.position.board = *parseBoard(QStringList(13, "XXXX__XXXX").join('/'), setup.rules.field);
    setup.position.queue.assign(6, PieceType::O);
    return setup;
}

/// Honest boards and their referee, with the messages between them in the test's hands.
struct Contest {
    explicit Contest(const std::vector<Side>& sides, const Setup& setup = doublesSetup())
        : referee(setup, sides)
    {
        for (std::size_t seat = 0; seat < sides.size(); ++seat)
            boards.emplace_back([this] { return now; }).start(0, setup, {});
    }

    void drop(Seat seat, int pieces)
    {
        for (int piece = 0; piece < pieces; ++piece) {
            boards[seat].controller().press(Key::HardDrop);
            boards[seat].controller().release(Key::HardDrop);
            now += 500ms;
        }
    }
    std::optional<Foul> report(Seat seat, Time hostAhead = {})
    {
        const std::optional<Batch> batch = boards[seat].nextBatch();
        return batch ? referee.take(seat, *batch, Time(std::chrono::floor<Millis>(now)) + hostAhead)
                     : std::nullopt;
    }
    void deliver(Seat seat)
    {
        for (const Volley& volley : referee.takeVolleys(seat))
            boards[seat].take(volley);
    }
    [[nodiscard]] int waiting(Seat seat) const
    {
        return boards[seat].controller().game().state().garbage.rows();
    }

    Instant now{};
    std::deque<OwnBoard> boards;
    Referee referee;
};

} // namespace

class RefereeTest : public QObject {
    Q_OBJECT

private slots:
    void attacksThatCrossCancel_data()
    {
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("second");
        QTest::addColumn<bool>("cancels");
        QTest::addColumn<QList<int>>("waiting");
        QTest::newRow("the first is larger") << 4 << 3 << true << QList{0, 1};
        QTest::newRow("the second is larger") << 2 << 5 << true << QList{3, 0};
        QTest::newRow("alike") << 3 << 3 << true << QList{0, 0};
        QTest::newRow("rules without cancelling") << 4 << 3 << false << QList{3, 4};
    }
    void attacksThatCrossCancel()
    {
        QFETCH(int, first);
        QFETCH(int, second);
        QFETCH(bool, cancels);
        Setup setup = doublesSetup();
        setup.rules.garbage.cancels = cancels;
        Contest contest({0, 1}, setup);
        contest.drop(0, first);
        contest.drop(1, second);
        for (int pass = 0; pass < 2; ++pass) {
            QVERIFY(!contest.report(0) && !contest.report(1));
            contest.deliver(0);
            contest.deliver(1);
        }
        QTEST((QList{contest.waiting(0), contest.waiting(1)}), "waiting");
        for (const Seat seat : {0, 1})
            QVERIFY(contest.referee.stream(seat).inputs ==
                    contest.boards[seat].controller().match().inputs());
    }

    void anAttackThatHasArrivedCancelsNothingLater()
    {
        Contest contest({0, 1, 2});
        contest.drop(0, 2);
        QVERIFY(!contest.report(0));
        contest.deliver(1);
        contest.deliver(2);
        QCOMPARE(contest.waiting(1) + contest.waiting(2), 2);

        const Seat hit = contest.waiting(1) > 0 ? 1 : 2;
        contest.boards[3 - hit].controller().resign();
        QVERIFY(!contest.report(3 - hit));
        contest.drop(hit, contest.waiting(hit) + 2);
        QVERIFY(!contest.report(hit));
        contest.deliver(0);
        QCOMPARE(contest.waiting(0), 2);
        QVERIFY(!contest.report(0));
    }

    void aTeamIsNotAttackedAndWinsTogether()
    {
        Contest contest({0, 1, 0, 1});
        contest.drop(0, 5);
        QVERIFY(!contest.report(0));
        QVERIFY(contest.referee.takeVolleys(2).empty());
        QCOMPARE(contest.referee.takeVolleys(1).size() + contest.referee.takeVolleys(3).size(), 5U);

        for (const Seat seat : {0, 1, 3}) {
            QVERIFY(!contest.referee.ruling());
            contest.boards[seat].controller().resign();
            QVERIFY(!contest.report(seat));
        }
        contest.now += 200ms;
        QVERIFY(!contest.report(2));
        QCOMPARE(contest.referee.ruling()->winner, 0);
    }

    void aCloseFinishGoesByTheBoardsClocks()
    {
        Contest contest({0, 1});
        contest.now = 1000ms;
        contest.boards[0].controller().resign();
        contest.now = 1001ms;
        contest.boards[1].controller().resign();
        QVERIFY(!contest.report(1));
        QVERIFY(!contest.referee.ruling());
        QVERIFY(!contest.report(0));

        const Ruling ruling = contest.referee.ruling().value();
        QCOMPARE(ruling.winner, 1);
        const Game winner =
            playedOut(endedAs(doublesSetup(), contest.referee.stream(1), ruling.endings[1]));
        QCOMPARE(winner.state().outcome, Outcome::Won);
        QCOMPARE(winner.checksum(), ruling.endings[1].checksum);
    }

    void endingTogetherIsADraw()
    {
        Contest contest({0, 1});
        contest.now = 1s;
        for (const Seat seat : {0, 1}) {
            contest.boards[seat].controller().resign();
            QVERIFY(!contest.report(seat));
        }
        QVERIFY(!contest.referee.ruling().value().winner);
    }

    void onlyAPlayersOwnInputsPass()
    {
        const Time at = 10ms;
        for (const Input& input :
             {Input::of(at, Attack{1, 4}), volleyMark(at), Input{at, InputKind::Garbage, 1},
              Input{at, InputKind::Speed, 1}, Input{at, InputKind::Swap},
              Input{at, InputKind::Pose}, Input{at, InputKind::Waiting},
              Input::end(at, Outcome::Won), Input::end(at, Outcome::Finished),
              Input::press(-at, Key::Left)}) {
            Referee referee(doublesSetup(), {0, 1});
            QCOMPARE(referee.take(0, {0, {input}, at}, at), Foul::Forbidden);
            QCOMPARE(referee.game(0).state().outcome, Outcome::Resigned);
        }
    }

    void otherPiecesAreFoundAtTheFirstLock()
    {
        Contest contest({0, 1});
        Setup chosen = doublesSetup();
        chosen.position.queue.front() = PieceType::I;
        contest.boards[0].start(0, chosen, {});
        contest.boards[0].controller().press(Key::HardDrop);
        QCOMPARE(contest.report(0), Foul::Checksum);
    }

    void aClockMayNotRunAwayOrCrawl()
    {
        Contest fast({0, 1});
        fast.now = 4s;
        QCOMPARE(fast.report(0, -4s), Foul::Ahead);

        Contest slow({0, 1});
        std::optional<Foul> foul;
        while (!foul && slow.now < 10s) {
            slow.now += 100ms;
            foul = slow.report(0, std::chrono::floor<Millis>(slow.now));
        }
        QCOMPARE(foul, Foul::Behind);
        QVERIFY(slow.now > 3s);
        QVERIFY(!slow.referee.isFarBehind(1, 39s));
        QVERIFY(slow.referee.isFarBehind(1, 41s));
    }

    void aVolleyMustBeTaken()
    {
        Contest contest({0, 1});
        contest.drop(0, 1);
        QVERIFY(!contest.report(0));
        contest.now += 7s;
        QVERIFY(!contest.report(1));
        contest.now += 2s;
        QCOMPARE(contest.report(1), Foul::IgnoresAttacks);
    }

    void keysAreLimited()
    {
        Referee referee(doublesSetup(), {0, 1});
        const std::vector inputs(mostInputsPerSecond + 1, Input::press({}, Key::Left));
        QCOMPARE(referee.take(0, {0, inputs}, {}), Foul::TooManyInputs);
    }

    void aStreamThatComesInBurstsIsShownEvenly()
    {
        Random random(1);
        Playhead head(presetSetup("modern", "marathon"));
        Stream stream{.until = head.game().now()};
        const Time start = stream.until;
        int unevenFrames = 0;
        for (Time now{}, next{}; now < 15s; now += 16ms) {
            if (now >= next) {
                stream.until = start + now;
                next = now + Millis{70 + random.below(90)};
            }
            const Time before = head.game().now();
            head.play(stream, 16ms);
            const Time step = head.game().now() - before;
            unevenFrames += now > 2s && (step < 12ms || step > 20ms) ? 1 : 0;
        }
        QCOMPARE_LE(unevenFrames, 2);
        QVERIFY(stream.until - head.game().now() < 300ms);

        stream.until += 10s;
        head.play(stream, 16ms);
        QVERIFY(stream.until - head.game().now() <= Playhead::reserve);
    }
};

QTEST_GUILESS_MAIN(RefereeTest)
#include "referee_test.moc"
