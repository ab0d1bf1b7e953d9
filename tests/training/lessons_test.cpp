#include "core/base/files.h"
#include "core/base/language.h"
#include "core/formats/board_text.h"
#include "core/formats/fumen/fumen_games.h"
#include "core/formats/move_script.h"
#include "core/formats/presets.h"
#include "core/training/finesse_trainer.h"
#include "core/training/lesson_progress.h"
#include "core/training/outlook.h"
#include "core/training/puzzle.h"
#include "tests/support/test_paths.h"

#include <QTest>

#include <set>

using namespace luofang;

namespace {

std::vector<Puzzle> everyPuzzle()
{
    std::vector<Puzzle> all = tutorialChapter().puzzles;
    for (const Chapter& chapter : puzzleChapters())
        all.insert(all.end(), chapter.puzzles.begin(), chapter.puzzles.end());
    return all;
}

/// Plays the keys through a real game until the goal has its answer.
Attempt attemptWith(const Puzzle& puzzle, const std::vector<Key>& keys)
{
    Game game(puzzle.setup());
    Events events;
    Attempt attempt = puzzle.goal.judge(events, game);
    for (auto key = keys.begin(); key != keys.end() && attempt == Attempt::Open; ++key) {
        playSolutionKey(game, *key, &events);
        std::erase_if(events, [](const Event& event) { return event.kind != EventKind::Locked; });
        attempt = puzzle.goal.judge(events, game);
    }
    return attempt;
}

std::vector<Key> thenDrops(std::vector<Key> keys)
{
    keys.insert(keys.end(), 10, Key::HardDrop);
    return keys;
}

FumenPages quizOf(const QString& board, const QString& quiz, const std::vector<Piece>& answer = {})
{
    FumenPages pages = *decodeFumen(*fumenOf(*parseBoard(board), answer));
    pages.front().comment = quiz;
    return pages;
}

FinesseTrainer::Try tryMoves(FinesseTrainer& trainer, const QString& moves)
{
    Match match({trainer.setup()});
    FinesseCounter counter(match.game());
    SeatEvents events;
    if (const Status played = playMoves(match, moves + " hard", &events); !played)
        qFatal("%s", qPrintable(played.error().message));
    Event locked;
    for (const SeatEvent& e : events) {
        counter.add(e.event, match.game());
        if (e.event.kind == EventKind::Locked)
            locked = e.event;
    }
    return trainer.judge(locked, counter.last());
}

QString movesOf(const Strokes& strokes)
{
    QString moves;
    for (const Stroke stroke : strokes) {
        const QString name = moveNames()[static_cast<int>(stroke.key)];
        moves += stroke.toWall ? QString(" +%1 wait:600 -%1").arg(name) : ' ' + name;
    }
    return moves;
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void puzzlesAreManyAndDistinct()
    {
        QSet<QString> ids;
        QSet<QString> positions;
        for (const Puzzle& puzzle : everyPuzzle()) {
            ids << puzzle.id;
            positions << boardRows(*puzzle.position.board).join('/');
        }
        QCOMPARE(ids.size(), std::ssize(everyPuzzle()));
        QCOMPARE(positions.size(), ids.size());
        QVERIFY(everyPuzzle().size() - tutorialChapter().puzzles.size() >= 40);
    }

    void eachPuzzleIsSolvedByItsSolutionAndFailedByAWrongOne_data()
    {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Puzzle& puzzle : everyPuzzle())
            QTest::newRow(qPrintable(puzzle.id)) << index++;
    }
    void eachPuzzleIsSolvedByItsSolutionAndFailedByAWrongOne()
    {
        QFETCH(int, index);
        const Puzzle puzzle = everyPuzzle()[index];
        QCOMPARE(attemptWith(puzzle, puzzle.solution), Attempt::Solved);
        QCOMPARE(attemptWith(puzzle, {puzzle.solution.begin(), puzzle.solution.end() - 1}),
                 Attempt::Open);
        QCOMPARE(attemptWith(puzzle, thenDrops({Key::Half, Key::Left})), Attempt::Failed);
        // The tuck, the spin or the hold is what the puzzle is about.
        for (const Key needed : {Key::Down, Key::Hold}) {
            std::vector<Key> without = puzzle.solution;
            if (std::erase(without, needed) > 0)
                QCOMPARE(attemptWith(puzzle, thenDrops(without)), Attempt::Failed);
        }
        for (const QString& language : languageIds()) {
            setLanguage(language);
            QVERIFY(!dataText(puzzle.title).isEmpty());
            QCOMPARE(dataText(puzzle.tip) == puzzle.tip, language == "en");
            QCOMPARE(dataText(puzzle.tip).count('{'), puzzle.tip.count('{'));
            setLanguage("en");
        }
    }

    void aSolutionIsNeverCalledHopeless_data()
    {
        eachPuzzleIsSolvedByItsSolutionAndFailedByAWrongOne_data();
    }
    void aSolutionIsNeverCalledHopeless()
    {
        QFETCH(int, index);
        const Puzzle puzzle = everyPuzzle()[index];
        Game game(puzzle.setup());
        Events locks;
        for (const Key key : puzzle.solution) {
            QVERIFY(outlookOf(puzzle.goal, locks, game).next);
            playSolutionKey(game, key, &locks);
            std::erase_if(locks, [](const Event& e) { return e.kind != EventKind::Locked; });
        }
    }

    void everyFirstDropLeadsOnOrIsCalledHopeless_data()
    {
        eachPuzzleIsSolvedByItsSolutionAndFailedByAWrongOne_data();
    }
    void everyFirstDropLeadsOnOrIsCalledHopeless()
    {
        QFETCH(int, index);
        const Puzzle puzzle = everyPuzzle()[index];
        for (int drop = 0; drop < 4 * 11; ++drop) {
            std::vector keys(drop % 4, Key::Clockwise);
            const int shift = drop / 4 - 5;
            keys.insert(keys.end(), std::abs(shift), shift < 0 ? Key::Left : Key::Right);
            keys.push_back(Key::HardDrop);
            Game game(puzzle.setup());
            Events locks;
            for (const Key key : keys)
                playSolutionKey(game, key, &locks);
            std::erase_if(locks, [](const Event& e) { return e.kind != EventKind::Locked; });
            const Outlook outlook = outlookOf(puzzle.goal, locks, game);
            QVERIFY(puzzle.goal.judge(locks, game) != Attempt::Open || outlook.isHopeless ||
                    outlook.next);
        }
    }

    void theSameCellsWithoutASpinAreNoTSpin()
    {
        Puzzle puzzle{.position = {*parseBoard("XXX___XXXX/XXXX_XXXXX"), {PieceType::T}},
                      .goal = {.kind = Goal::Kind::TSpin, .lines = 2}};
        QCOMPARE(attemptWith(puzzle, {Key::Half, Key::HardDrop}), Attempt::Failed);
        puzzle.goal.kind = Goal::Kind::Lines;
        QCOMPARE(attemptWith(puzzle, {Key::Half, Key::HardDrop}), Attempt::Solved);
    }

    void aBadChapterNamesItsFault()
    {
        const auto chapter = parseChapter(R"({"version":1,"puzzles":[{"solution":"jump"}]})");
        QVERIFY(!chapter && chapter.error().message.contains("solution"));
        QCOMPARE(parseChapter(R"({"version":2})").error().kind, Error::Kind::Newer);
    }

    void aQuizTakesItsGoalFromItsPages()
    {
        const Piece middleO{PieceType::O, Rotation::Spawn, {4, 0}};
        QVERIFY(!quizPuzzle(quizOf("XXXX__XXXX", "hello"), 0));
        QVERIFY(!quizPuzzle(quizOf("XXXX__XXXX", "#Q=[]()"), 0));
        QCOMPARE(quizPuzzle(quizOf("", "#Q=[](I)OT"), 0)->goal.kind, Goal::Kind::AllPieces);

        const Puzzle clear = *quizPuzzle(quizOf("XXXX__XXXX/XXXX__XXXX", "#Q=[O](S)"), 0);
        QCOMPARE(clear.goal.kind, Goal::Kind::PerfectClear);
        QCOMPARE(attemptWith(clear, {Key::Hold, Key::HardDrop}), Attempt::Solved);
        QCOMPARE(attemptWith(clear, thenDrops({})), Attempt::Failed);

        const Puzzle line = *quizPuzzle(quizOf("XXXX__XXXX", "#Q=[](O)", {middleO}), 0);
        QCOMPARE(line.goal.kind, Goal::Kind::Lines);
        QCOMPARE(line.goal.lines, 1);

        const Puzzle shape = *quizPuzzle(quizOf("X_________", "#Q=[](O)", {middleO}), 0);
        QCOMPARE(attemptWith(shape, {Key::HardDrop}), Attempt::Solved);
        QCOMPARE(attemptWith(shape, {Key::Left, Key::HardDrop}), Attempt::Failed);
    }

    void theTrainersOwnKeysAreCleanForAWholeRound()
    {
        FinesseTrainer trainer(presetSetup("modern", "practice"), 1);
        QCOMPARE(trainer.roundSize(), 162);
        std::set<Cells> seen;
        for (int i = 0; i < trainer.roundSize(); ++i) {
            seen.insert(trainer.target().cells);
            QCOMPARE(tryMoves(trainer, movesOf(trainer.target().keys)), FinesseTrainer::Try::Clean);
        }
        QCOMPARE(seen.size(), 162U);
        QCOMPARE(trainer.streak(), 162);
        QCOMPARE(trainer.done(), 0);
    }

    void theTrainerRepeatsATargetUntilItIsClean()
    {
        FinesseTrainer trainer(presetSetup("modern", "practice"), 2);
        const FinesseTarget target = trainer.target();
        const QString keys = movesOf(target.keys);
        QCOMPARE(tryMoves(trainer, "left right" + keys), FinesseTrainer::Try::TooManyKeys);
        QCOMPARE(tryMoves(trainer, "left right" + keys + " wait:1 down down"),
                 FinesseTrainer::Try::TooManyKeys);
        QCOMPARE(tryMoves(trainer, keys + (target.cells[0].x > 0 ? " left" : " right")),
                 FinesseTrainer::Try::WrongPlace);
        QVERIFY(trainer.isRepeating() && trainer.target().cells == target.cells);
        QCOMPARE(tryMoves(trainer, keys), FinesseTrainer::Try::Clean);
        QCOMPARE(trainer.done(), 1);
        QCOMPARE(trainer.streak(), 0);
    }

    void theFrozenProgressSampleOpens()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("lessons.json");
        const QByteArray sample =
            *readFile(test::sourcePath("tests/training/samples/lessons_v1.json"), 1000);
        QVERIFY(writeFile(path, "\xEF\xBB\xBF" + QByteArray(sample).replace("\n", "\r\n")));
        LessonProgress progress(path);
        QVERIFY(progress.load());
        QVERIFY(progress.isSolved("keyhole") && !progress.isSolved("move"));
        QCOMPARE(progress.bestFinesseStreak(), 12);
    }

    void twoCopiesKeepEachOthersProgress()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new/lessons.json");
        LessonProgress one(path);
        LessonProgress other(path);
        QVERIFY(one.markSolved("a") && one.noteFinesseStreak(9));
        QVERIFY(other.markSolved("b") && other.noteFinesseStreak(3));
        LessonProgress later(path);
        QVERIFY(later.load() && later.isSolved("a") && later.isSolved("b"));
        QCOMPARE(later.bestFinesseStreak(), 9);
    }

    void aNewerFileIsLeftAloneAndADamagedOneSetAside()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("lessons.json");
        const QByteArray newer = R"({"version": 2, "solved": {"a": 3}})";
        QVERIFY(writeFile(path, newer));
        LessonProgress progress(path);
        QCOMPARE(progress.markSolved("b").error().kind, Error::Kind::Newer);
        QCOMPARE(*readFile(path, 100), newer);
        QVERIFY(progress.isSolved("b"));

        QVERIFY(writeFile(path, "{\"version\": 1, \"sol"));
        QVERIFY(progress.markSolved("c"));
        QVERIFY(progress.takeNotice().contains("damaged"));
        QCOMPARE(QDir(folder.path()).entryList({"lessons.json.damaged*"}).size(), 1);
        LessonProgress later(path);
        QVERIFY(later.load() && later.isSolved("b") && later.isSolved("c"));
    }
};

QTEST_GUILESS_MAIN(LessonsTest)
#include "lessons_test.moc"
