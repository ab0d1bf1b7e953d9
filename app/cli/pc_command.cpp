#include "board_argument.h"
#include "command.h"
#include "core/engine/perfect_clear.h"
#include "core/engine/placements.h"
#include "core/formats/board_text.h"
#include "core/formats/fumen/fumen_games.h"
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
        arguments.option("queue", tr("The pieces, such as TSZ. Hold is allowed and starts empty."),
                         "PIECES");
        arguments.option(
            "lines",
            tr("The most lines to clear, from 1 to %1 (default: 4).").arg(ClearProblem::maxLines),
            "N");
        arguments.parse();

        const QString letters = arguments.requiredText("queue");
        ClearProblem problem = problemFrom(arguments);
        problem.queue = arguments.data(parseQueue(letters));
        const Rules rules = plainSrsRules();
        ProgressClock clock;
        const auto steps = findPerfectClear(rules, problem, nullptr, [&](ClearProgress progress) {
            if (clock.isDue()) {
                printErrorLine(tr("Searching %1-line clears: %L2 positions, about %3% done.")
                                   .arg(progress.lines)
                                   .arg(progress.positions)
                                   .arg(progress.share * 100, 0, 'f', 2));
            }
        });

        QJsonValue solution;
        std::vector<Piece> pieces;
        QJsonArray moves;
        for (const ClearStep& step : steps.value_or(ClearSteps{})) {
            pieces.push_back(step.piece);
            moves.append(QJsonObject{{"piece", QString(QLatin1Char(letterOf(step.piece.type)))},
                                     {"cells", cellsJson(step.cells)},
                                     {"hold", step.afterHold}});
        }
        if (steps)
            solution = arguments.data(fumenOf(problem.board, pieces, rules.system()));
        printJson({{"solvable", steps.has_value()}, {"solution", solution}, {"moves", moves}});
        return 0;
    }

private:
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
