#include "recording.h"

#include <algorithm>

namespace luofang {

Game playedOut(const Recording& recording)
{
    Game game(recording.setup);
    for (const Input& input : recording.inputs)
        game.apply(input);
    game.advanceTo(recording.end);
    return game;
}

int piecesInherited(const Recording& recording)
{
    const std::vector<Input>& inputs = recording.inputs;
    const auto last = std::find_if(inputs.rbegin(), inputs.rend(), [](const Input& input) {
        return input.kind == InputKind::TakeOver;
    });
    return last == inputs.rend()
               ? 0
               : playedOut(cutShort(recording, inputs.rend() - last, last->at)).stats().pieces;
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
