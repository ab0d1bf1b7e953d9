#include "command.h"
#include "core/game/timeline.h"
#include "replay_argument.h"
#include "state_json.h"

namespace luofang {
namespace {

class ReplayCommand {
    Q_DECLARE_TR_FUNCTIONS(ReplayCommand)

public:
    static QString summary() { return tr("Check a replay and print the state at its end."); }

    static int run(Arguments& arguments)
    {
        addReplayOptions(arguments);
        arguments.option("at", tr("Print the state at this time instead."), "MS");

        arguments.parse();
        const Millis at{arguments.integer("at", 0, std::numeric_limits<int>::max(), 0)};

        const Recording recording = replayArgument(arguments);
        printJson(stateJson(arguments.has("at") ? Timeline(recording).gameAt(Time{at})
                                                : playedOut(recording)));
        return 0;
    }
};

const Command replayCommand("replay", ReplayCommand::summary, ReplayCommand::run);

} // namespace
} // namespace luofang
