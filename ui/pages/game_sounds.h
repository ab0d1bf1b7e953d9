#pragma once

namespace luofang {

class Audio;
class GameController;

/// From now on, and for as long as the controller lives, plays its solo game's sounds and music.
void playSoundsOf(GameController& controller, Audio& audio);

} // namespace luofang
