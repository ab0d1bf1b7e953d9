#include "board_argument.h"
#include "command.h"
#include "core/engine/perft.h"
#include "core/formats/board_text.h"
#include "progress_clock.h"

#include <QElapsedTimer>

namespace luofang {
namespace {

class PerftCommand {
    Q_DECLARE_TR_FUNCTIONS(PerftCommand)

public:
    static QString summary() { return tr("Count the ways to place a queue of pieces."); }

    static int run(Arguments& arguments)
    {
        // Each piece multiplies the work by about 25: seven take seconds, and ten take days.
        constexpr std::size_t quickQueue = 7;
        constexpr std::size_t longestQueue = 12;
        addBoardOption(arguments);
        arguments.option("queue", tr("The pieces in order, such as TSZ."), "PIECES");
        arguments.parse();
        const auto queue = arguments.data(parseQueue(arguments.requiredText("queue")));
        if (queue.empty() || queue.size() > longestQueue)
            arguments.badData(tr("The queue must have 1 to %1 pieces.").arg(longestQueue));
        const Board board = boardArgument(arguments);
        if (queue.size() > quickQueue)
            printErrorLine(tr("Counting. A queue this long may take hours or more."));

        QElapsedTimer timer;
        timer.start();
        ProgressClock clock;
        const auto report = [&](PerftProgress progress) {
            if (clock.isDue()) {
                printErrorLine(tr("Counted %L1 so far, about %2% done.")
                                   .arg(progress.count)
                                   .arg(progress.share * 100, 0, 'f', 2));
            }
        };
        QJsonArray counts;
        for (const std::uint64_t count : perft(board, queue, widestVectors(), report))
            counts.append(static_cast<qint64>(count));
        printJson(
            {{"counts", counts}, {"seconds", static_cast<double>(timer.nsecsElapsed()) / 1e9}});
        return 0;
    }
};

const Command perftCommand("perft", PerftCommand::summary, PerftCommand::run);

} // namespace
} // namespace luofang
