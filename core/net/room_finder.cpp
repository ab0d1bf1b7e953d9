#include "room_finder.h"

#include "room_words.h"

#include <algorithm>

namespace luofang::net {

RoomFinder::RoomFinder(Clock clock) : m_clock(std::move(clock))
{
    m_timer.callOnTimeout(this, &RoomFinder::poll);
}

Status RoomFinder::start(Network& network)
{
    auto opened = network.scan();
    if (const auto* trouble = std::get_if<Trouble>(&opened))
        return Error{RoomWords::cannotScan(*trouble)};
    m_scanner = std::move(std::get<0>(opened));
    m_timer.start(Millis{250});
    emit changed();
    return Done{};
}

void RoomFinder::stop()
{
    m_timer.stop();
    m_scanner.reset();
    m_rooms.clear();
    emit changed();
}

void RoomFinder::poll()
{
    constexpr int mostAtOnce = 4 * mostRooms;
    constexpr std::chrono::seconds memory{5};
    const Instant now = m_clock();
    bool differs = std::erase_if(m_rooms, [&](const Found& found) {
                       return now - found.heardAt > memory;
                   }) > 0;

    for (int count = 0; m_scanner && count < mostAtOnce; ++count) {
        const std::optional<Scanner::Heard> heard = m_scanner->receive();
        if (!heard)
            break;
        const std::optional<Announcement> room = decodeAnnouncement(heard->datagram);
        if (!room)
            continue;
        const QString host =
            heard->address.contains(':') ? '[' + heard->address + ']' : heard->address;
        const Found found{*room, host + ':' + QString::number(room->port), now};
        const auto known =
            std::ranges::find(m_rooms, room->id, [](const Found& other) { return other.room.id; });
        // A room on several networks keeps the address at which it was first heard.
        if (known != m_rooms.end() && known->address == found.address) {
            differs |= std::exchange(*known, found).room != found.room;
        } else if (known == m_rooms.end() && m_rooms.size() < mostRooms) {
            m_rooms.push_back(found);
            differs = true;
        }
    }
    if (differs)
        emit changed();
}

} // namespace luofang::net
