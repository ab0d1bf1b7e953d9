#pragma once

#include <functional>

namespace luofang {

class Audio;
class GameController;

/// From now on, and for as long as the controller lives, plays its games' sounds and music. The
/// second seat is heard only while `isDuel` says that a person plays it.
void playSoundsOf(
    GameController& controller, Audio& audio,
    const std::function<bool()>& isDuel = [] { return false; });

} // namespace luofang
