#pragma once

#include "game_keeper.h"
#include "services.h"

namespace luofang {

class PlayPage;

/// What follows from solo games: saving, storing, and the way into the high scores.
class SoloFlow : public QObject {
    Q_OBJECT

public:
    SoloFlow(PlayPage* page, GameKeeper& keeper, Services& services);

signals:
    /// The player has seen the name dialog; the table with this game comes next.
    void ranked(const luofang::GameRecord& record);

private:
    void offerPlace(bool isNewBest);

    PlayPage& m_page;
    Services& m_services;
    std::optional<GameRecord> m_lastGame;
};

} // namespace luofang
