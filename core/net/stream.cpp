#include "stream.h"

namespace luofang::net {

Recording endedAs(const Setup& setup, const Stream& stream, const Ending& ending)
{
    Recording recording{setup, stream.inputs, ending.at};
    recording.inputs.resize(std::min<std::size_t>(ending.inputs, stream.inputs.size()));
    Game game = playedOut(recording);
    if (!game.isOver())
        game.apply(recording.inputs.emplace_back(Input::end(game.now(), ending.outcome)));
    recording.end = game.now();
    recording.checksum = game.checksum();
    return recording;
}

} // namespace luofang::net
