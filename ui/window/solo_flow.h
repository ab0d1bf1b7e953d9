#pragma once

#include "core/store/game_keeper.h"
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
    /// Once the end screen is up, the game is in the history, and no message is left to read.
    void offerPlace();

    PlayPage& m_page;
    Services& m_services;
    QString m_awaited; ///< the file of the game that ended last
    std::optional<Arrival> m_arrival;
    bool m_resultIsShown = false;
};

} // namespace luofang
