#include "room_choices.h"

#include "core/game/input.h"

namespace luofang {

void RoomChoices::describe(JsonFields& fields)
{
    constexpr int longestText = 4096;
    fields.version(1);
    fields.text("address", address, longestText);
    fields.text("roomName", roomName, longestText);
    fields.text("listen", listen, longestText);
    fields.text("rules", rules, longestText);
    fields.integer("seats", seats, 2, mostSeats);
    fields.integer("roundsToWin", roundsToWin, 1, 99);
    fields.boolean("teams", hasTeams);
}

RoomChoiceStore::RoomChoiceStore(const QString& path) : m_file(path)
{
    note(m_file.load());
}

void RoomChoiceStore::update(const std::function<void(RoomChoices&)>& change)
{
    RoomChoices changed = get();
    change(changed);
    if (changed != get())
        note(m_file.change(change));
}

QString RoomChoiceStore::takeNotice()
{
    return m_fault.isEmpty() ? m_file.takeNotice() : std::exchange(m_fault, {});
}

/// A run of failures is told once.
void RoomChoiceStore::note(const Status& status)
{
    if (!std::exchange(m_hasFailed, !status) && !status)
        m_fault = status.error().message;
}

} // namespace luofang
