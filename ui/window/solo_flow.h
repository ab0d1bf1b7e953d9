#pragma once

#include "core/store/game_keeper.h"
#include "core/store/history.h"

namespace luofang {

class PlayPage;

/// What follows from solo games: saving, storing, and their place in the high scores.
class SoloFlow : public QObject {
public:
    SoloFlow(PlayPage* page, GameKeeper& keeper, History& history);

private:
    QString m_awaited; ///< the file of the game that ended last
};

} // namespace luofang
