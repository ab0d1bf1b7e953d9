#pragma once

#include "playhead.h"
#include "room_client.h"

#include <QElapsedTimer>
#include <QPointer>

namespace luofang::net {

/// The boards of a client's rounds, for views: one's own first and live, and the others as replays
/// that are still arriving.
class RoundFeed : public MatchFeed {
    Q_OBJECT

public:
    explicit RoundFeed(QObject* parent = nullptr);

    /// In place of any client before; null for none.
    void follow(RoomClient* client);

    /// The round's seat of the board that is shown in this place.
    [[nodiscard]] Seat roundSeat(Seat shown) const { return m_order[shown]; }
    [[nodiscard]] int seatCount() const override;
    [[nodiscard]] Game shown(Seat seat) const override;
    [[nodiscard]] bool isLive() const override { return m_client && m_client->isInRound(); }
    void press(Key key, Seat seat, Millis age) override;
    void release(Key key, Seat seat, Millis age) override;

private:
    void begin();
    void playOn();
    [[nodiscard]] bool isOwn(Seat seat) const { return seat == 0 && m_plays && m_client; }

    QPointer<RoomClient> m_client;
    int m_round = -1; ///< its number
    bool m_plays = false;
    std::vector<Seat> m_order;
    std::vector<Playhead> m_heads; ///< in that order
    QTimer m_frame;
    QElapsedTimer m_clock;
    Millis m_played{}; ///< by that clock
};

} // namespace luofang::net
