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
    arguments.option("seat", ReplayArgument::tr("Which board of a match, from 0."), "N");
}

Recording replayArgument(const Arguments& arguments)
{
    const int seat = arguments.integer("seat", 0, mostSeats - 1, 0);
    Replay replay = arguments.data(loadReplay(arguments.positionals().first()));
    std::ignore =
        arguments.integer("seat", 0, std::max(1, static_cast<int>(replay.players.size()) - 1), 0);
    if (seat >= std::ssize(replay.players))
        arguments.badData(ReplayArgument::tr("This replay has only one player."));
    return std::move(replay.players[seat].recording);
}

} // namespace luofang
