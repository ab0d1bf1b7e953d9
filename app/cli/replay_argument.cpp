#include "replay_argument.h"

#include "core/formats/import/imported_match.h"
#include "core/formats/replay_file.h"

#include <QFileInfo>

namespace luofang {
namespace {

struct ReplayArgument {
    Q_DECLARE_TR_FUNCTIONS(ReplayArgument)
};

} // namespace

void addReplayOptions(Arguments& arguments)
{
    arguments.positional("FILE",
                         ReplayArgument::tr("A replay (.lfr), or one that “import” reads."));
    arguments.option("round", ReplayArgument::tr("Which round of an imported match, from 0."), "N");
    arguments.option("seat", ReplayArgument::tr("Which board of a match, from 0."), "N");
}

Recording replayArgument(const Arguments& arguments)
{
    if (const QString source = arguments.positionals().first();
        !QFileInfo(source).isDir() && isImportable(source)) {
        const ImportedMatch match = arguments.data(ImportedMatch::load(source));
        const auto& round = match.rounds[arguments.integer(
            "round", 0, static_cast<int>(match.rounds.size()) - 1, 0)];
        return arguments.data(
            round[arguments.integer("seat", 0, static_cast<int>(round.size()) - 1, 0)].game);
    }

    std::ignore = arguments.integer("round", 0, 0, 0);
    const int seat = arguments.integer("seat", 0, mostSeats - 1, 0);
    Replay replay = arguments.data(loadReplay(arguments.positionals().first()));
    std::ignore =
        arguments.integer("seat", 0, std::max(1, static_cast<int>(replay.players.size()) - 1), 0);
    if (seat >= std::ssize(replay.players))
        arguments.badData(ReplayArgument::tr("This replay has only one player."));
    return std::move(replay.players[seat].recording);
}

} // namespace luofang
