#include "command.h"
#include "core/coach/coach_words.h"
#include "core/coach/game_reviewer.h"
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

    static QJsonObject moveJson(const ReviewedMove& move)
    {
        const Judgement& judgement = move.judgement;
        const auto letter = [](const Ply& ply) { return QString(QLatin1Char(letterOf(ply.type))); };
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
        QJsonArray costliest;
        for (const int index : costliestMoves(reviewer.moves(), 3))
            costliest.append(index);
        return {{"accuracy", tenths(summary.accuracy())},
                {"grades", grades},
                {"habit", CoachWords::habit(summary.costliestHabit().flaw)},
                {"costliest", costliest},
                {"finesse_faults", summary.finesseFaults()},
                {"moves", moves}};
    }
};

const Command reviewCommand("review", ReviewCommand::summary, ReviewCommand::run);

} // namespace
} // namespace luofang
