#pragma once

#include "core/game/game.h"

#include <functional>

namespace luofang {

class Audio;
class GameController;
class MatchFeed;

/// Plays one of a feed's events, if its seat is heard. Those are the first seats, of the `people`
/// at the keys, or else the very first.
void playMove(const MatchFeed& feed, int people, Seat seat, const Event& event, Audio& audio);

/// For as long as the controller lives, gives its games their countdown, music, danger, pause and
/// last chord. The sounds of the moves are the stage's.
void accompany(
    GameController& controller, Audio& audio,
    const std::function<int()>& people = [] { return 1; });

} // namespace luofang
