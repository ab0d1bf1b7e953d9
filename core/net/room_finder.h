#pragma once

#include "channel.h"

#include <QTimer>

namespace luofang::net {

/// Keeps the list of the rooms that announce themselves on the local network.
class RoomFinder : public QObject {
    Q_OBJECT

public:
    struct Found {
        Announcement room;
        QString address; ///< as a player would type it
        Instant heardAt{};
    };

    static constexpr int mostRooms = 64;

    explicit RoomFinder(Clock clock);

    Status start(Network& network);
    /// Closes the socket, and empties the list.
    void stop();
    void poll();

    [[nodiscard]] bool isLooking() const { return m_scanner != nullptr; }
    /// In the order in which they were found.
    [[nodiscard]] const std::vector<Found>& rooms() const { return m_rooms; }

signals:
    void changed();

private:
    Clock m_clock;
    QTimer m_timer;
    std::unique_ptr<Scanner> m_scanner;
    std::vector<Found> m_rooms;
};

} // namespace luofang::net
