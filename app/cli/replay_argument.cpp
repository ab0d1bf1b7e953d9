#include "replay_argument.h"

#include "core/formats/replay_file.h"

namespace luofang {
namespace {

struct ReplayArgument {
    Q_DECLARE_TR_FUNCTIONS(ReplayArgument)
};

} // namespace

void addReplayOptions(Arguments& arguments)
{
    arguments.positional("FILE", ReplayArgument::tr("A replay (.lfr)."));
    arguments.option("seat", ReplayArgument::tr("Which board of a versus game: 0 or 1."), "N");
}

Recording replayArgument(const Arguments& arguments)
{
    const int seat = arguments.integer("seat", 0, 1, 0);
    Replay replay = arguments.data(loadReplay(arguments.positionals().first()));
    if (seat >= std::ssize(replay.players))
        arguments.badData(ReplayArgument::tr("This replay has only one player."));
    return std::move(replay.players[seat].recording);
}

} // namespace luofang
