#include "command.h"
#include "history.h"
#include "history_export.h"

#include <QFile>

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

        History history(historyPath(), History::IfDamaged::Refuse);
        const GameRecords records = arguments.data(history.all());
        if (arguments.has("csv")) {
            const QByteArray csv = recordsCsv(records);
            QFile output;
            if (!output.open(stdout, QIODevice::WriteOnly) || output.write(csv) != csv.size() ||
                !output.flush())
                arguments.badData(
                    tr("The output could not be written: %1").arg(output.errorString()));
            return 0;
        }

        QJsonArray games;
        for (const GameRecord& record : records)
            games.append(recordJson(record));
        printJson({{"games", games}});
        return 0;
    }
};

const Command scoresCommand("scores", ScoresCommand::summary, ScoresCommand::run);

} // namespace
} // namespace luofang
