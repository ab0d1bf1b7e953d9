#include "command.h"
#include "core/book/own_openers.h"
#include "core/coach/coach_words.h"
#include "core/coach/game_reviewer.h"
#include "core/engine/engine_version.h"
#include "replay_argument.h"

#include <QElapsedTimer>
#include <QEventLoop>

#include <cmath>

namespace luofang {
namespace {

class ReviewCommand {
    Q_DECLARE_TR_FUNCTIONS(ReviewCommand)

public:
    static QString summary() { return tr("Grade each placement of a replay."); }

    static int run(Arguments& arguments)
    {
        addReplayOptions(arguments);
        arguments.parse();

        GameReviewer reviewer(Turns::of(replayArgument(arguments)));
        runToEnd(reviewer);
        printJson(report(reviewer));
        return 0;
    }

private:
    static void runToEnd(GameReviewer& reviewer)
    {
        constexpr int progressMs = 2000;
        QElapsedTimer silence;
        silence.start();
        QEventLoop loop;
        QObject::connect(&reviewer, &GameReviewer::progressed, &loop, [&] {
            if (!silence.hasExpired(progressMs))
                return;
            silence.start();
            printErrorLine(tr("Reviewed %1 of %2").arg(reviewer.reviewed()).arg(reviewer.total()));
        });
        QObject::connect(&reviewer, &GameReviewer::finished, &loop, &QEventLoop::quit);
        reviewer.start();
        loop.exec();
    }

    static double tenths(double value) { return std::round(value * 10) / 10; }

    static QString letter(const Ply& ply) { return QString(QLatin1Char(letterOf(ply.type))); }

    /// The book's own name, which is the same in every language.
    static QString nameOf(const std::string& opener)
    {
        return OwnOpeners::isOwn(opener)
                   ? openerName(opener)
                   : QString::fromStdString(playersBook()->opener(opener)->name);
    }

    static QJsonArray listOf(const std::vector<int>& moves)
    {
        QJsonArray list;
        std::ranges::copy(moves, std::back_inserter(list));
        return list;
    }

    static QJsonValue prizeJson(const Prize& prize)
    {
        constexpr std::array ids{"", "open_hole", "combo", "quad", "spin", "perfect_clear"};
        if (!prize)
            return {};
        return QJsonObject{{"kind", ids[indexOf(prize.kind)]}, {"pieces", prize.ply + 1}};
    }

    static QJsonObject moveJson(const ReviewedMove& move)
    {
        const Judgement& judgement = move.judgement;
        const std::optional<BookNote>& book = judgement.book;
        QJsonArray line;
        for (const Ply& ply : judgement.line)
            line.append(QJsonObject{{"piece", letter(ply)},
                                    {"cells", cellsJson(ply.cells)},
                                    {"lines", ply.clear.lines}});
        QJsonArray marked;
        for (const Point cell : judgement.reason.cells)
            marked.append(QJsonArray{cell.x, cell.y});
        const Finesse& finesse = move.finesse;
        return {{"grade", verdictIds()[static_cast<int>(judgement.verdict)]},
                {"loss", tenths(judgement.loss)},
                {"health", tenths(judgement.health)},
                {"piece", letter(judgement.played)},
                {"played", cellsJson(judgement.played.cells)},
                {"best_piece", letter(judgement.best())},
                {"best", cellsJson(judgement.best().cells)},
                {"flaw", flawIds()[static_cast<int>(judgement.reason.flaw)]},
                {"reason", CoachWords::reason(judgement)},
                {"marked", marked},
                {"line", line},
                {"leads_to", prizeJson(judgement.prize)},
                {"book", book && book->isFollowed() ? nameOf(book->opener) : QJsonValue()},
                {"time_ms", static_cast<qint64>(toMillis(move.took))},
                {"finesse_faults", finesse.faults()},
                {"shortest_keys",
                 finesse.judged ? QJsonValue(CoachWords::keys(finesse.shortest)) : QJsonValue()}};
    }

    static QJsonObject report(const GameReviewer& reviewer)
    {
        const ReviewSummary& summary = reviewer.summary();
        QJsonArray moves;
        for (const ReviewedMove& move : reviewer.moves())
            moves.append(moveJson(move));
        QJsonObject grades;
        for (const Verdict verdict : allVerdicts)
            grades.insert(verdictIds()[static_cast<int>(verdict)], summary.count(verdict));
        QJsonArray openings;
        for (const auto& [opener, first, length, left] : openingsOf(reviewer.moves())) {
            openings.append(QJsonObject{{"name", nameOf(opener)},
                                        {"first", first},
                                        {"moves", length},
                                        {"left_at", left ? first + length : QJsonValue()}});
        }
        return {{"accuracy", tenths(summary.accuracy())},
                {"grades", grades},
                {"habit", CoachWords::habit(summary.costliestHabit().flaw)},
                {"costliest", listOf(costliestMoves(reviewer.moves(), 3))},
                {"finest", listOf(finestMoves(reviewer.moves(), 3))},
                {"hesitations", listOf(slowestMoves(reviewer.moves(), reviewer.moves().size()))},
                {"openings", openings},
                {"engine", engineVersion},
                {"finesse_faults", summary.finesseFaults()},
                {"moves", moves}};
    }
};

const Command reviewCommand("review", ReviewCommand::summary, ReviewCommand::run);

} // namespace
} // namespace luofang
