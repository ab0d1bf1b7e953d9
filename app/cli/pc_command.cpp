#include "board_argument.h"
#include "command.h"
#include "core/engine/clear_census.h"
#include "core/engine/placements.h"
#include "core/formats/board_text.h"
#include "core/formats/fumen/fumen_games.h"
#include "core/formats/pattern_text.h"
#include "progress_clock.h"

#include <bit>

namespace luofang {
namespace {

class PcCommand {
    Q_DECLARE_TR_FUNCTIONS(PcCommand)

public:
    static QString summary() { return tr("Find a perfect clear."); }

    static int run(Arguments& arguments)
    {
        addBoardOption(arguments);
        arguments.option(
            "queue",
            tr("The pieces, such as TSZ, or a pattern, such as T,*p4. Hold is allowed and starts empty."),
            "PIECES");
        arguments.option(
            "lines",
            tr("The most lines to clear, from 1 to %1 (default: 4).").arg(ClearProblem::maxLines),
            "N");
        arguments.option("all", tr("List every solution, for one queue."));
        arguments.parse();

        const QString letters = arguments.requiredText("queue");
        ClearProblem problem = problemFrom(arguments);
        const QueuePattern pattern = arguments.data(parsePattern(letters));
        const bool isOneQueue = pattern.count() == 1;
        if (arguments.has("all") && !isOneQueue)
            arguments.badData(tr("--all takes one queue, and not a pattern."));

        Random unused;
        const ClearCount count =
            isOneQueue ? ClearCount{0, 1, pattern.draw(unused)} : counted(problem, pattern);
        problem.queue = count.example;
        const auto steps = solved(problem);
        QJsonObject result = solutionJson(arguments, problem.board, steps);
        result["solvable"] = steps.has_value();
        result["solved"] = isOneQueue && steps ? 1 : qint64{count.solved};
        result["total"] = qint64{count.tried};
        if (!isOneQueue)
            result["queue"] = steps ? QJsonValue(queueText(count.example)) : QJsonValue();
        if (arguments.has("all")) {
            const ClearList list = listClears(plainSrsRules(), problem);
            QJsonArray all;
            for (const ClearSteps& each : list.solutions)
                all.append(solutionJson(arguments, problem.board, each));
            result["solutions"] = all;
            result["complete"] = list.isWhole;
        }
        printJson(result);
        return 0;
    }

private:
    static ClearCount counted(const ClearProblem& problem, const QueuePattern& pattern)
    {
        ProgressClock clock;
        return countClears(plainSrsRules(), problem, pattern, nullptr,
                           [&](const ClearCount& count) {
                               if (clock.isDue()) {
                                   printErrorLine(tr("Tried %L1 of %L2 queues; %L3 solved.")
                                                      .arg(count.tried)
                                                      .arg(static_cast<qint64>(pattern.count()))
                                                      .arg(count.solved));
                               }
                           });
    }

    static std::optional<ClearSteps> solved(const ClearProblem& problem)
    {
        ProgressClock clock;
        return findPerfectClear(plainSrsRules(), problem, nullptr, [&](ClearProgress progress) {
            if (clock.isDue()) {
                printErrorLine(tr("Searching %1-line clears: %L2 positions, about %3% done.")
                                   .arg(progress.lines)
                                   .arg(progress.positions)
                                   .arg(progress.share * 100, 0, 'f', 2));
            }
        });
    }

    static QJsonObject solutionJson(const Arguments& arguments, const Board& board,
                                    const std::optional<ClearSteps>& steps)
    {
        std::vector<Piece> pieces;
        QJsonArray moves;
        for (const ClearStep& step : steps.value_or(ClearSteps{})) {
            pieces.push_back(step.piece);
            moves.append(QJsonObject{{"piece", QString(QLatin1Char(letterOf(step.piece.type)))},
                                     {"cells", cellsJson(step.cells)},
                                     {"hold", step.afterHold}});
        }
        return {{"solution", steps ? arguments.data(fumenOf(board, pieces)) : QJsonValue()},
                {"moves", moves}};
    }

    static ClearProblem problemFrom(const Arguments& arguments)
    {
        const int lines = arguments.integer("lines", 1, ClearProblem::maxLines, 4);
        const GivenBoard given = givenBoard(arguments);
        ClearProblem problem{.board = given.board, .lines = lines};
        // As on the practice board, rows that are already full are gone before play begins.
        const int fullRows = std::popcount(problem.board.clearFullRows());
        if (given.lines && !arguments.has("lines")) {
            problem.lines = *given.lines - fullRows;
            if (problem.lines < 1 || problem.lines > ClearProblem::maxLines) {
                arguments.badData(tr("The board's first line asks for %1 lines, and the search "
                                     "takes 1 to %2.")
                                      .arg(problem.lines)
                                      .arg(ClearProblem::maxLines));
            }
        }
        return problem;
    }
};

const Command pcCommand("pc", PcCommand::summary, PcCommand::run);

} // namespace
} // namespace luofang
