#include "board_argument.h"
#include "board_text.h"
#include "command.h"
#include "fumen_games.h"
#include "perfect_clear.h"
#include "placements.h"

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
        const int lines = arguments.integer("lines", 1, ClearProblem::maxLines, 4);
        const ClearProblem problem{.board = boardArgument(arguments),
                                   .queue = arguments.data(parseQueue(letters)),
                                   .lines = lines};
        const Rules rules = plainSrsRules();
        const auto steps = findPerfectClear(rules, problem);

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
};

const Command pcCommand("pc", PcCommand::summary, PcCommand::run);

} // namespace
} // namespace luofang
