#include "recording.h"

namespace luofang {

Game playedOut(const Recording& recording)
{
    Game game(recording.setup);
    for (const Input& input : recording.inputs)
        game.apply(input);
    game.advanceTo(recording.end);
    return game;
}

Recording cutShort(Recording recording, std::size_t inputs, Time end)
{
    recording.inputs.resize(inputs);
    recording.end = end;
    const Game game = playedOut(recording);
    recording.end = game.now();
    recording.checksum = game.checksum();
    return recording;
}

} // namespace luofang
