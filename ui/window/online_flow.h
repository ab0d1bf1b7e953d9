#pragma once

#include "core/store/game_keeper.h"

namespace luofang {

class OnlinePage;

/// Sees to it that each round played in a room reaches the history, even if the program is killed.
void keepRounds(OnlinePage& page, GameKeeper& keeper);

/// Such rounds cannot be continued, so what an earlier run left is stored as it stands.
void storeLeftoverRounds(GameKeeper& keeper);

} // namespace luofang
