#pragma once

#include "core/net/round_feed.h"
#include "core/store/settings.h"
#include "ui/stage/overlay_card.h"

#include <QDeadlineTimer>

class QLabel;

namespace luofang {

class Audio;
class BoardStage;
class ScoreBanner;
class SettingsStore;

namespace net {
class RoomVisit;
}

/// The wells of a room's round, with the score above them, a line of news below, and the card.
class RoomArena : public QWidget {
    Q_OBJECT

public:
    RoomArena(net::RoomVisit& visit, SettingsStore& settings, Audio& audio);
    ~RoomArena() override;

    /// Nobody can pause a round, so this only offers the ways out of it.
    void toggleMenu();

signals:
    void lobbyChosen();
    void reviewChosen(const luofang::net::Round& round);
    void watchChosen(const luofang::net::Round& round);
    void leaveChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void followClient();
    void onCommand(Action action);
    void refresh();
    void refreshNews();
    void refreshCard();
    [[nodiscard]] QString titleOf(Seat seat) const;
    [[nodiscard]] bool isPlaying() const;
    [[nodiscard]] QString outlook() const;
    [[nodiscard]] OverlayCard::Content menuContent();
    [[nodiscard]] OverlayCard::Content resultContent();

    net::RoomVisit& m_visit;
    SettingsStore& m_settings;
    Audio& m_audio;
    net::RoundFeed m_feed;
    QWidget* m_wells; ///< takes the keys, and lies under the card
    BoardStage* m_stage;
    ScoreBanner* m_banner;
    OverlayCard* m_card;
    QLabel* m_news;
    QTimer m_cardDelay; ///< so that keys meant for the last piece do not press a button
    QTimer m_newsStay;
    QTimer m_second;
    QDeadlineTimer m_break;
    QStringList m_cardWords; ///< of the card on show, but for its remark
    bool m_showsMenu = false;
};

} // namespace luofang
