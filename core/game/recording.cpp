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

} // namespace luofang
