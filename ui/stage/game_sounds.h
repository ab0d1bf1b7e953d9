#pragma once

#include <functional>

namespace luofang {

class Audio;
class GameController;

/// For as long as the controller lives, gives its games their countdown, music and last chord. The
/// sounds of the moves are the stage's.
void accompany(
    GameController& controller, Audio& audio,
    const std::function<bool()>& isDuel = [] { return false; });

} // namespace luofang
