#include "command.h"
#include "core/store/history.h"
#include "core/store/history_export.h"

#include <QJsonDocument>

namespace luofang {
namespace {

class ScoresCommand {
    Q_DECLARE_TR_FUNCTIONS(ScoresCommand)

public:
    static QString summary() { return tr("List the stored games, newest first."); }

    static int run(Arguments& arguments)
    {
        arguments.option("csv", tr("Print CSV for a spreadsheet instead of JSON."));
        arguments.parse();

        const bool csv = arguments.has("csv");
        QByteArray text = csv ? csvHeading() : R"({"games":[)";

        // Batch by batch, so that memory stays small and a slow reader holds no lock on the file.
        constexpr std::size_t batchSize = 2000;
        History history(historyPath(), History::Manner::Listing);
        const std::vector<GameId> ids = arguments.data(history.find());
        const char* comma = "";
        for (std::size_t done = 0; done < ids.size(); done += batchSize) {
            const auto batch = std::span(ids).subspan(done, std::min(batchSize, ids.size() - done));
            for (const GameRecord& record : arguments.data(history.games(batch))) {
                text += csv ? csvRow(record)
                            : QByteArray(
                                  std::exchange(comma, ",") +
                                  QJsonDocument(recordJson(record)).toJson(QJsonDocument::Compact));
            }
            printBytes(std::exchange(text, {}));
        }
        printBytes(text + (csv ? "" : "]}\n"));
        return 0;
    }
};

const Command scoresCommand("scores", ScoresCommand::summary, ScoresCommand::run);

} // namespace
} // namespace luofang
