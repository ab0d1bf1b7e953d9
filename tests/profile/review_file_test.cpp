#include "core/profile/review_file.h"

#include "core/engine/engine_version.h"
#include "core/formats/import/imported_match.h"
#include "core/formats/presets.h"
#include "core/profile/review_bytes.h"
#include "core/profile/stored_reviews.h"
#include "tests/support/sample_replay.h"
#include "tests/support/stored_files.h"

#include <QSignalSpy>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace luofang;
using namespace luofang::test;

class ReviewFileTest : public QObject {
    Q_OBJECT

    /// No field has its default.
    static ReviewedMove fullMove(int number)
    {
        const Ply ply{PieceType::T,
                      {{{3, 1}, {4, 0}, {4, 1}, {5, 1}}},
                      true,
                      {2, Spin::Full, true, 3, true, 4}};
        const Ply other{PieceType::Z, {{{21, 59}, {22, 58}, {22, 59}, {23, 58}}}};
        return {{Verdict::Blunder,
                 number / 7.0,
                 61.25,
                 ply,
                 {other, ply},
                 {Flaw::WeakFollowUp, 2, PieceType::S, {{9, 3}, {0, 0}}},
                 {Prize::Kind::PerfectClear, 1, 5},
                 0.1,
                 BookNote{"tki", other}},
                {true, 5, {{Key::Right, true}, {Key::Half}}},
                Time{1'000'001} * number};
    }
    static std::vector<ReviewedMove> fullMoves(int count)
    {
        std::vector<ReviewedMove> moves(count);
        std::ranges::generate(moves, [number = 0]() mutable { return fullMove(++number); });
        return moves;
    }
    static GameSums fullSums()
    {
        GameSums sums{
            1,   200, Time{123'456'789}, true, GameSums::Ending::Lost, 90, 12, 80, 17, 71.3,
            150, 140};
        sums.habits.back() = {3, 40.5F};
        sums.opener = "tki";
        sums.leftOpener = true;
        return sums;
    }
    [[nodiscard]] QString path() const { return *m_scratch / "reviews.sqlite"; }
    [[nodiscard]] ReviewFile file()
    {
        return {path(), FolderLock::patience, [this](const QString& notice) { m_notice = notice; }};
    }

    static constexpr ReviewKey key{-7};
    static constexpr StoredSeat seat{GameId{3}, 1'750'000'000'000, 1};
    std::optional<Scratch> m_scratch;
    QString m_notice;

private slots:
    void init() { m_scratch.emplace(); }

    void readingCreatesNothing()
    {
        QVERIFY(file().moves(key).empty());
        QVERIFY(file().sums()->empty());
        QVERIFY(file().forget({}));
        QVERIFY(!QFile::exists(m_scratch->folder()));
    }

    void everyFieldComesBack()
    {
        QVERIFY(file().keepMoves(key, 0, fullMoves(300)));
        QVERIFY(file().keepSums(seat, key, fullSums()));
        QVERIFY(file().moves(key) == fullMoves(300));
        QVERIFY(file().sums()->at(seat) == fullSums());
    }

    void whateverTheCoachSaysOfARealRoundComesBack()
    {
        const auto match = ImportedMatch::load(sharedPath("cases/tetrio/new-v19-league-01.ttrm"));
        if (!match)
            QSKIP("The shared cases are not here.");
        for (const ImportedMatch::Board& board : match->rounds.front()) {
            GameReviewer reviewer(Turns::of(*board.game));
            reviewer.start();
            QVERIFY(QSignalSpy(&reviewer, &GameReviewer::finished).wait(240'000));
            const ReviewKey real = reviewKeyOf(*board.game);
            QVERIFY(file().keepMoves(real, 0, reviewer.moves()));
            QVERIFY(file().moves(real) == reviewer.moves());
        }
    }

    void readsTheFirstFormat()
    {
        QVERIFY(writeFile(path(), contentOf(sourcePath("tests/profile/samples/reviews-1.sqlite"))));
        QVERIFY(
            OtherProgram(path()).run(QString("UPDATE parts SET engine = %1").arg(engineVersion)));
        QVERIFY(
            OtherProgram(path()).run(QString("UPDATE sums SET engine = %1").arg(engineVersion)));
        QVERIFY(file().moves(key) == fullMoves(130));
        QVERIFY(file().sums()->at(seat) == fullSums());
    }

    void anotherEnginesReviewIsMissing()
    {
        QVERIFY(file().keepMoves(key, 0, fullMoves(9)) && file().keepSums(seat, key, fullSums()));
        for (const QString table : {"parts", "sums"})
            QVERIFY(OtherProgram(path()).run("UPDATE " + table + " SET engine = engine + 1"));
        QVERIFY(file().moves(key).empty());
        QVERIFY(!file().sums()->at(seat));
        QVERIFY(file().keepMoves(key, 0, fullMoves(2)));
        QCOMPARE(file().moves(key).size(), 2U);
    }

    void damagedBytesAreMissing()
    {
        const QByteArray moves = qUncompress(packMoves(fullMoves(2)));
        for (qsizetype at = 0; at < moves.size(); ++at) {
            QVERIFY(!unpackMoves(qCompress(moves.left(at))));
            for (const char byte : {'\x17', '\x37', '\x60'}) {
                const auto read =
                    unpackMoves(qCompress(QByteArray(moves).replace(at, 1, &byte, 1)));
                for (const ReviewedMove& move : read.value_or(fullMoves(0))) {
                    QVERIFY(move.judgement.verdict <= Verdict::Blunder);
                    QVERIFY(move.judgement.prize.ply < std::ssize(move.judgement.line));
                    QVERIFY(std::ranges::min(move.judgement.played.cells, {}, &Point::y).y >= 0);
                }
            }
        }
        QVERIFY(!unpackSums(packSums(fullSums()).chopped(1)));

        QVERIFY(file().keepMoves(key, 0, fullMoves(300)));
        QVERIFY(
            OtherProgram(path()).run("UPDATE parts SET content = x'ffffffff00' WHERE first = 128"));
        QVERIFY(file().moves(key) == fullMoves(128));
    }

    void aDamagedFileIsSetAside()
    {
        const QByteArray junk(3000, 'x');
        QVERIFY(writeFile(path(), junk));
        QVERIFY(file().sums()->empty());
        QCOMPARE(setAsideFrom(path()), QByteArrayList{junk});
        QVERIFY(m_notice.contains("reviewed again"));
        QVERIFY(file().keepSums(seat, key, fullSums()));
    }

    void aNewerFileIsLeftAlone()
    {
        QVERIFY(file().keepMoves(key, 0, fullMoves(1)));
        QVERIFY(OtherProgram(path()).run("PRAGMA user_version = 99"));
        const QByteArray newer = contentOf(path());
        QVERIFY(file().moves(key).empty());
        QCOMPARE(file().keepSums(seat, key, fullSums()).error().kind, Error::Kind::Newer);
        QCOMPARE(contentOf(path()), newer);
    }

    void twoCopiesLoseNothing()
    {
        const auto fill = [this](int copy) {
            for (int game = 1; game <= 10; ++game) {
                std::ignore = file().keepMoves(key, 0, fullMoves(game * (copy + 1)));
                std::ignore = file().keepSums({GameId{game}, 0, copy}, key, fullSums());
            }
        };
        const std::unique_ptr<QThread> other(QThread::create(fill, 1));
        other->start();
        fill(0);
        other->wait();
        QVERIFY(file().keepMoves(key, 0, fullMoves(3)));
        QCOMPARE(file().sums()->size(), 20U);
        QVERIFY(file().moves(key) == fullMoves(20));
    }

    void aFullDiskKeepsWhatWasStored()
    {
#ifdef Q_OS_UNIX
        QVERIFY(file().keepMoves(key, 0, fullMoves(128)));
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit before{};
        QCOMPARE(::getrlimit(RLIMIT_FSIZE, &before), 0);
        const rlimit full{static_cast<rlim_t>(QFileInfo(path()).size()), before.rlim_max};
        QCOMPARE(::setrlimit(RLIMIT_FSIZE, &full), 0);
        const Status status = file().keepMoves(key, 128, fullMoves(3000));
        QCOMPARE(::setrlimit(RLIMIT_FSIZE, &before), 0);
        QCOMPARE(status.error().kind, Error::Kind::Access);
        QVERIFY(file().moves(key) == fullMoves(128));
#else
        QSKIP("Only Unix can limit the size of files.");
#endif
    }

    void onlyTheLatestLooseReviewsStay()
    {
        QVERIFY(file().keepMoves(key, 0, fullMoves(1)) && file().keepSums(seat, key, fullSums()));
        for (int loose = 1; loose <= ReviewFile::mostLooseReviews + 1; ++loose)
            QVERIFY(file().keepMoves(ReviewKey{loose}, 0, fullMoves(1)));
        QVERIFY(file().moves(ReviewKey{1}).empty());
        QCOMPARE(file().moves(ReviewKey{2}).size() + file().moves(key).size(), 2U);
    }

    void aReviewerBeginsWhereTheLastOneStopped()
    {
        const Replay replay =
            SampleGame{.setup = presetSetup("modern", "marathon", 1), .pieces = 6}.replay();
        const Recording& recording = replay.players[0].recording;
        GameReviewer afresh(Turns::of(recording));
        afresh.start();
        QVERIFY(QSignalSpy(&afresh, &GameReviewer::finished).wait(60'000));

        StoredReviews reviews(path());
        auto reviewer = reviews.reviewerOf(recording);
        connect(reviewer.get(), &GameReviewer::progressed, reviewer.get(), &GameReviewer::stop);
        reviewer->start(1);
        QVERIFY(QSignalSpy(reviewer.get(), &GameReviewer::stopped).wait(60'000));
        reviews.flush();
        reviewer = reviews.reviewerOf(recording);
        QCOMPARE(reviewer->reviewed(), 1);
        reviewer->start();
        QVERIFY(QSignalSpy(reviewer.get(), &GameReviewer::finished).wait(60'000));
        reviews.flush();

        // The same game is found again after a journey through a file.
        reviewer = reviews.reviewerOf(decodeReplay(encodeReplay(replay))->players[0].recording);
        QVERIFY(reviewer->moves() == afresh.moves());
        QCOMPARE(reviewer->summary().accuracy(), afresh.summary().accuracy());
        QCOMPARE(reviews.reviewerOf(cutShort(recording, 8, recording.inputs[7].at))->reviewed(), 0);
    }
};

QTEST_GUILESS_MAIN(ReviewFileTest)
#include "review_file_test.moc"
