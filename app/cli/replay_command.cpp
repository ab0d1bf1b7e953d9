#include "command.h"
#include "replay_file.h"
#include "state_json.h"
#include "timeline.h"

namespace luofang {
namespace {

class ReplayCommand {
    Q_DECLARE_TR_FUNCTIONS(ReplayCommand)

public:
    static QString summary() { return tr("Check a replay and print the state at its end."); }

    static int run(Arguments& arguments)
    {
        arguments.positional("FILE", tr("A replay (.lfr)."));
        arguments.option("at", tr("Print the state at this time instead."), "MS");
        arguments.option("seat", tr("Which board of a versus game: 0 or 1."), "N");
        arguments.parse();
        const Millis at{arguments.integer("at", 0, std::numeric_limits<int>::max(), 0)};

        const Replay replay = arguments.data(loadReplay(arguments.positionals().first()));
        const int seat =
            arguments.integer("seat", 0, static_cast<int>(replay.players.size()) - 1, 0);
        const Recording& recording = replay.players[seat].recording;
        printJson(stateJson(arguments.has("at") ? Timeline(recording).gameAt(Time{at})
                                                : playedOut(recording)));
        return 0;
    }
};

const Command replayCommand("replay", ReplayCommand::summary, ReplayCommand::run);

} // namespace
} // namespace luofang
