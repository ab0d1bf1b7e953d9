#include "puzzle.h"

#include "core/base/files.h"
#include "core/formats/board_text.h"
#include "core/formats/fumen/fumen_games.h"
#include "core/formats/fumen/fumen_quiz.h"
#include "core/formats/json_fields.h"
#include "core/formats/move_script.h"
#include "core/formats/presets.h"

#include <span>

namespace luofang {
namespace {

constexpr int chapterVersion = 1;

void describeGoal(JsonFields& fields, Goal& goal)
{
    fields.choice("kind", goal.kind, {"lines", "quad", "tSpin", "dig", "perfectClear"});
    fields.integer("lines", goal.lines, 1, 20);
    fields.integer("pieces", goal.pieces, 0, 100);
}

void readPuzzle(JsonFields& fields, Puzzle& puzzle)
{
    QStringList rows;
    QString queue;
    QString solution;
    fields.text("id", puzzle.id, 64);
    fields.text("title", puzzle.title, 400);
    fields.text("tip", puzzle.tip, 400);
    fields.texts("board", rows, 20, 10);
    fields.text("queue", queue, 100);
    fields.boolean("canHold", puzzle.canHold);
    fields.object("goal", [&](JsonFields& goal) { describeGoal(goal, puzzle.goal); });
    fields.text("solution", solution, 4000);

    const auto board = parseBoard(rows.join('/'));
    const auto pieces = parseQueue(queue);
    if (!board || !pieces)
        return fields.fail(board ? pieces.error() : board.error());
    puzzle.position = {*board, *pieces};
    for (const QString& move : solution.split(' ', Qt::SkipEmptyParts)) {
        const qsizetype index = moveNames().indexOf(move);
        if (index < 0)
            return fields.refuse("solution", moveNames().join(", "));
        puzzle.solution.push_back(allKeys[index]);
    }
}

Chapter builtInChapter(const QString& name)
{
    const auto chapter = parseChapter(*readFile(":/puzzles/" + name + ".json", 1 << 20));
    if (!chapter)
        qFatal("%s: %s", qPrintable(name), qPrintable(chapter.error().message));
    return *chapter;
}

bool addsUpToPerfectClear(const Board& board, int pieces)
{
    for (int used = 1; used <= pieces && !board.isEmpty(); ++used) {
        const int cells = board.filledCount() + 4 * used;
        if (cells % board.width() == 0 && cells / board.width() >= board.stackHeight())
            return true;
    }
    return false;
}

/// What the pages achieve for as long as they only lock the quiz's pieces, one after another.
Goal goalOfPages(std::span<const FumenPage> pages, Quiz quiz, const Board& start, int pieces)
{
    FumenField field = pages.front().field;
    int placed = 0;
    for (const FumenPage& page : pages) {
        if (page.field != field || page.rise || page.mirror || !quiz.refill())
            break;
        if (page.piece && page.lock) {
            const QString before = quiz.text();
            quiz.use(page.piece->type);
            if (quiz.text() == before)
                break;
            ++placed;
        }
        field = page.fieldAfter();
    }

    const Board end = field.board();
    const int lines = (start.filledCount() + 4 * placed - end.filledCount()) / start.width();
    if (placed > 0 ? end.isEmpty() : addsUpToPerfectClear(start, pieces))
        return {.kind = Goal::Kind::PerfectClear};
    if (placed == 0)
        return {.kind = Goal::Kind::AllPieces};
    return {
        .kind = lines > 0 ? Goal::Kind::Lines : Goal::Kind::Shape, .lines = lines, .shape = end};
}

} // namespace

Setup Puzzle::setup() const
{
    Setup result = presetSetup("modern", "practice");
    result.rules.can.hold = canHold;
    result.rules.can.previews =
        std::clamp(static_cast<int>(position.queue.size()) - 1, 0, result.rules.can.previews);
    result.mode.queueOnly = true;
    result.position = position;
    return result;
}

Guide Puzzle::guide() const
{
    Game game(setup());
    Events events;
    for (const Key key : solution)
        playSolutionKey(game, key, &events);
    Guide result(*position.board);
    for (const Event& event : events) {
        if (event.kind == EventKind::Locked)
            result.add(event.piece.type, event.cells);
    }
    return result;
}

int tapsFor(Key key, const Game& game)
{
    if (key != Key::Down || !game.piece())
        return 1;
    return game.piece()->origin.y - game.landing()->origin.y;
}

void playSolutionKey(Game& game, Key key, Events* events)
{
    for (int taps = tapsFor(key, game); taps > 0; --taps) {
        for (const Input& input : tap(game.rules(), game.now(), key))
            game.apply(input, events);
    }
}

Result<Chapter> parseChapter(const QByteArray& json)
{
    Chapter chapter;
    const Status read = JsonFields::parse(json, [&](JsonFields& fields) {
        fields.version(chapterVersion);
        fields.text("title", chapter.title, 400);
        fields.boolean("guided", chapter.guided);
        fields.list("puzzles", chapter.puzzles, 100, readPuzzle);
    });
    if (!read)
        return read.error();
    return chapter;
}

const Chapter& tutorialChapter()
{
    static const Chapter chapter = builtInChapter("tutorial");
    return chapter;
}

const std::vector<Chapter>& puzzleChapters()
{
    static const std::vector chapters{builtInChapter("tucks"), builtInChapter("spins"),
                                      builtInChapter("digs"), builtInChapter("clears")};
    return chapters;
}

std::optional<Puzzle> quizPuzzle(const FumenPages& pages, std::size_t index)
{
    std::optional<Quiz> quiz = Quiz::parse(pages[index].comment);
    const auto position = positionOf(pages, index);
    if (!quiz || !quiz->refill() || quiz->pieces().empty() || !position)
        return std::nullopt;
    const int pieces = static_cast<int>(position->queue.size()) + (position->hold ? 1 : 0);
    return Puzzle{
        .position = *position,
        .canHold = true,
        .goal = goalOfPages(std::span(pages).subspan(index), *quiz, *position->board, pieces)};
}

} // namespace luofang
