#include "room_choices.h"

#include "core/formats/json_fields.h"
#include "core/game/input.h"

#include <QJsonDocument>

namespace luofang {
namespace {

void describeRoomChoices(JsonFields& fields, RoomChoices& choices)
{
    constexpr int longestText = 4096;
    fields.version(1);
    fields.text("address", choices.address, longestText);
    fields.text("roomName", choices.roomName, longestText);
    fields.text("listen", choices.listen, longestText);
    fields.text("rules", choices.rules, longestText);
    fields.integer("seats", choices.seats, 2, mostSeats);
    fields.integer("roundsToWin", choices.roundsToWin, 1, 99);
    fields.boolean("teams", choices.hasTeams);
}

} // namespace

RoomChoiceStore::RoomChoiceStore(const QString& path) : m_file(path, 64 * 1024)
{
    note(m_file.load([this](const QByteArray& bytes) { return read(bytes); }));
}

void RoomChoiceStore::update(const std::function<void(RoomChoices&)>& change)
{
    RoomChoices changed = m_choices;
    change(changed);
    if (changed == m_choices)
        return;
    const auto write = [&] {
        change(m_choices);
        return QJsonDocument(JsonFields::write([this](JsonFields& fields) {
                   describeRoomChoices(fields, m_choices);
               }))
            .toJson();
    };
    const Status status =
        m_file.change([this](const QByteArray& bytes) { return read(bytes); }, write);
    if (!status)
        m_choices = changed;
    note(status);
}

QString RoomChoiceStore::takeNotice()
{
    return m_fault.isEmpty() ? m_file.takeNotice() : std::exchange(m_fault, {});
}

Status RoomChoiceStore::read(const QByteArray& bytes)
{
    const Result<QJsonObject> json = parseJsonObject(bytes);
    if (!json)
        return json.error();
    return JsonFields::read(
        *json, [this](JsonFields& fields) { describeRoomChoices(fields, m_choices); },
        JsonFields::Unknown::Ignore);
}

/// A run of failures is told once.
void RoomChoiceStore::note(const Status& status)
{
    if (!std::exchange(m_hasFailed, !status) && !status)
        m_fault = status.error().message;
}

} // namespace luofang
