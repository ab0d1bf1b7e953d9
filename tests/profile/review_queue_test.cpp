#include "core/profile/review_queue.h"

#include "core/formats/import/imported_match.h"
#include "core/formats/presets.h"
#include "core/profile/profile.h"
#include "core/store/history.h"
#include "tests/support/sample_replay.h"
#include "tests/support/scripted_game.h"
#include "tests/support/stored_files.h"

#include <QSignalSpy>
#include <QTest>

using namespace luofang;
using namespace luofang::test;

class ReviewQueueTest : public QObject {
    Q_OBJECT

    using Occasion = ReviewQueue::Occasion;
    /// A thread of the lowest priority gets little of a busy machine.
    static constexpr int patience = 240'000;

    struct Home {
        Scratch scratch;
        QString deckPath = scratch / "drills/deck.json";
        QString reviewsPath = scratch / "reviews/reviews.sqlite";
        History history{scratch / "history.sqlite"};
        StoredReviews reviews{reviewsPath};
        ReviewQueue queue{reviews, {scratch / "history.sqlite", Millis{50}}, deckPath};
    };
    std::unique_ptr<Home> m_home;

    static Replay sample(const QString& name, int pieces, int day = 0)
    {
        return SampleGame{.setup = presetSetup("modern", "marathon", day + 1),
                          .pieces = pieces,
                          .name = name,
                          .playedAt = SampleGame().playedAt.addDays(day)}
            .replay();
    }
    GameId add(const Replay& replay) { return m_home->history.add(replay)->id; }
    void work(Occasion occasion)
    {
        m_home->queue.setOccasion(Occasion::None);
        m_home->queue.setOccasion(occasion);
        QTRY_VERIFY_WITH_TIMEOUT(!m_home->queue.isActive(), patience);
        m_home->reviews.flush();
        QCoreApplication::processEvents();
    }
    [[nodiscard]] const Roster& roster() const { return *m_home->queue.roster(); }
    [[nodiscard]] int storedMoves(const Replay& replay)
    {
        m_home->reviews.flush();
        return m_home->reviews.reviewerOf(replay.players[0].recording)->reviewed();
    }
    [[nodiscard]] std::vector<DrillCard> cards() const
    {
        DrillDeck deck(m_home->deckPath);
        return deck.load() ? deck.cards() : std::vector<DrillCard>();
    }
    /// As the first coach filed it.
    static Drill oldDrill(const Recording& recording, int move)
    {
        const Turn turn = Turns::of(recording).at(move);
        Drill drill = Drill::of(turn.situation, {.verdict = Verdict::Blunder,
                                                 .played = {.cells = turn.placement.cells}});
        drill.engine = 1;
        drill.mode.clear();
        return drill;
    }

private slots:
    void init()
    {
        m_home.reset();
        m_home = std::make_unique<Home>();
        m_home->queue.setIdleDelay(Millis{0});
        m_home->queue.setOwnNames("Ada", {});
        connect(&m_home->history, &History::changed, &m_home->queue,
                &ReviewQueue::noteHistoryChanged);
    }

    void withNothingToReviewThereIsNoTimer()
    {
        m_home->queue.setOccasion(Occasion::Idle);
        QVERIFY(!m_home->queue.isActive());
        work(Occasion::Profile);
        QVERIFY(roster().games.empty());
        QVERIFY(!QFile::exists(m_home->scratch.folder()));

        add(sample("Ada", 1));
        work(Occasion::Profile);
        m_home->queue.setOccasion(Occasion::Idle);
        QVERIFY(!m_home->queue.isActive());
    }

    void unaskedItReviewsOnlyThePlayersOwnGames()
    {
        add(sample("Bo", 1, 1));
        work(Occasion::Idle);
        QCOMPARE(roster().name, "Bo");
        QCOMPARE(roster().waiting(), 1);

        m_home->queue.setOccasion(Occasion::None);
        add(sample("ADA", 1, 2));
        add(sample("", 1, 3));
        add(SampleGame{.setup = presetSetup("modern", "marathon"), .assisted = true}.replay());
        QVERIFY(!m_home->queue.isActive());
        work(Occasion::Idle);
        QVERIFY(!roster().name);
        QCOMPARE(Profile::of(roster()).games, 2);
        QCOMPARE(storedMoves(sample("Bo", 1, 1)), 0);
    }

    void itBeginsWithTheNewestAndStopsAtOnce()
    {
        const Replay newest = sample("Ada", 8, 5);
        add(newest);
        add(sample("Ada", 4));
        ReviewQueue& queue = m_home->queue;
        QSignalSpy moves(&queue, &ReviewQueue::progressed);
        QEventLoop loop;
        const auto stop = connect(&queue, &ReviewQueue::progressed, &loop, &QEventLoop::quit);
        queue.setOccasion(Occasion::Profile);
        loop.exec();
        disconnect(stop);
        queue.setOccasion(Occasion::None);
        QVERIFY(!queue.isActive());
        QCOMPARE(storedMoves(newest), moves.size());
        QCOMPARE(roster().waiting(), 2);

        work(Occasion::Profile);
        QCOMPARE(moves.size(), 12);
        QCOMPARE(Profile::of(roster()).pieces, 12);
        work(Occasion::Profile);
        QCOMPARE(moves.size(), 12);
    }

    void aDeletedGameLeavesTheProfileAndTheFile()
    {
        const GameId first = add(sample("Ada", 2));
        add(sample("Ada", 3, 1));
        work(Occasion::Profile);
        QVERIFY(m_home->history.remove(std::array{first}));
        work(Occasion::Profile);
        QCOMPARE(Profile::of(roster()).pieces, 3);
        QCOMPARE(storedMoves(sample("Ada", 2)), 0);

        // A new history hands out the same ids.
        QVERIFY(QFile::remove(m_home->scratch / "history.sqlite"));
        m_home->queue.setOccasion(Occasion::None);
        add(sample("Ada", 1, 7));
        add(sample("Ada", 1, 8));
        work(Occasion::Profile);
        QCOMPARE(Profile::of(roster()).pieces, 2);
    }

    void anImportedGameCountsFromEitherSeat()
    {
        const Replay round =
            SampleGame{.setup = presetSetup("modern", "versus", 1), .opponent = "Bo"}.replay();
        const ImportedMatch match{
            .played = round.playedAt,
            .rounds = {{{"Bo", round.players[1].recording}, {"ada99", round.players[0].recording}}},
            .original = qCompress("{}")};
        QCOMPARE(*m_home->history.addImported(match, {}), 1);
        m_home->queue.setOwnNames("Bo", {"Ada99"});
        work(Occasion::Profile);
        QCOMPARE(roster().games.size(), 1U);
        QCOMPARE(roster().games[0].seat.seat, 1);
        QCOMPARE(Profile::of(roster()).pieces, 3);
        QCOMPARE(Profile::of(roster()).figure(Profile::Measure::WinRate).value, 0.0);
    }

    void aLostReplayIsPassedOver()
    {
        add(sample("Ada", 2));
        QVERIFY(OtherProgram(m_home->scratch / "history.sqlite")
                    .run("UPDATE replays SET content = x'00'"));
        work(Occasion::Profile);
        QCOMPARE(roster().waiting(), 0);
        QCOMPARE(Profile::of(roster()).games, 0);
    }

    void aLockedHistoryIsWaitedFor()
    {
        add(sample("Ada", 2));
        {
            const OtherProgram other(m_home->scratch / "history.sqlite");
            QVERIFY(other.run("BEGIN EXCLUSIVE"));
            m_home->queue.setOccasion(Occasion::Profile);
            QTRY_VERIFY_WITH_TIMEOUT(m_home->queue.trouble().contains("holding on"), patience);
        }
        QTRY_VERIFY_WITH_TIMEOUT(!m_home->queue.isActive(), patience);
        QCOMPARE(Profile::of(roster()).games, 1);
        QCOMPARE(m_home->queue.trouble(), "");
    }

    void reviewsThatCannotBeKeptAreStillShown()
    {
        add(sample("Ada", 2));
        QVERIFY(writeFile(m_home->scratch / "reviews", "a file where the folder should be"));
        work(Occasion::Profile);
        QCOMPARE(Profile::of(roster()).games, 1);
        QVERIFY(m_home->reviews.trouble().contains("reviews.sqlite"));
        add(sample("Ada", 2, 1));
        work(Occasion::Idle);
        QVERIFY(roster().waiting() > 0);
    }

    void oldDrillsTakeTheVerdictAndTheModeOfTheirGame()
    {
        // The frozen deck was made of this game.
        ScriptedGame source(presetSetup("modern", "marathon", 1));
        source.play(QString("wait:100 hard ").repeated(12));
        const Recording recording = source.match.recording(0);
        add({{{"Bo", recording}}});
        add(sample("Bo", 5));
        QVERIFY(writeFile(m_home->deckPath, contentOf(sourcePath("tests/coach/deck_v2.json"))));
        work(Occasion::Drills);

        const auto review = m_home->reviews.reviewerOf(recording);
        QVERIFY(review->isComplete());
        QCOMPARE(cards().size(), 10U);
        for (const DrillCard& card : cards()) {
            const auto move =
                std::ranges::find(review->moves(), card.drill.played, [](const ReviewedMove& each) {
                    return each.judgement.played.cells;
                });
            QCOMPARE(card.drill.mode, "marathon");
            QCOMPARE(card.drill.engine, engineVersion);
            QCOMPARE(card.retired, !isMistake(move->judgement.verdict));
            QVERIFY(card.retired || card.drill.flaw == move->judgement.reason.flaw);
        }
    }

    void withoutItsGameADrillIsJudgedAlone()
    {
        const QString well = QStringList(8, "XXXXXXXXX_").join('/');
        const auto drillOf = [&](const QString& queue, const QString& moves) {
            return oldDrill(ScriptedGame("modern", queue, well).play(moves).match.recording(0), 0);
        };
        QVERIFY(DrillDeck(m_home->deckPath)
                    .add({drillOf("ISZSZO", "cw right right right right hard"),
                          drillOf("IZSZSO", "right right right hard")}));
        work(Occasion::Drills);
        const std::vector<DrillCard> judged = cards();
        QVERIFY(judged.at(0).retired);
        QVERIFY(judged.at(1).isDue(QDateTime::currentDateTime()));
        QVERIFY(judged[1].drill.flaw != Flaw::None);
    }

    void withoutItsGameADrillOfABookMoveRetires()
    {
        // The roof that ends a DT Cannon's first bag.
        ScriptedGame game("modern", "LSZOIJ", "_________I/____Z_JJJI/OO_ZZSSTJI/OO_ZSSTTTI");
        const Drill drill = oldDrill(game.play("cw left hard").match.recording(0), 0);
        QCOMPARE(judgeAlone({.drill = drill}).verdict, Verdict::Best);
    }

    void aHabitIsDrilledFromTheGamesUntilNoneIsLeft()
    {
        add(sample("Ada", 14));
        work(Occasion::Profile);
        const Profile::Habit habit = Profile::of(roster()).habits.at(0);
        const auto stock = [&] {
            int due = -1;
            m_home->queue.stockDrills(habit.flaw, {},
                                      [&](const Result<int>& result) { due = *result; });
            m_home->reviews.flush();
            QCoreApplication::processEvents();
            return due;
        };
        QCOMPARE(stock(), std::min(habit.moves, 3));
        QCOMPARE(stock(), std::ssize(cards()));
        for (int round = 0; round < habit.moves && stock() > 0; ++round) {
            for (const DrillCard& card : cards()) {
                QCOMPARE(card.drill.flaw, habit.flaw);
                QCOMPARE(card.drill.mode, "marathon");
                QVERIFY(DrillDeck(m_home->deckPath).record(card.id, true));
            }
        }
        QCOMPARE(stock(), 0);
        QCOMPARE(std::ssize(cards()), habit.moves);
    }
};

QTEST_GUILESS_MAIN(ReviewQueueTest)
#include "review_queue_test.moc"
