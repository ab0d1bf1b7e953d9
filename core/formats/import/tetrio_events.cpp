#include "tetrio_events.h"

#include <limits>
#include <set>

namespace luofang {
namespace {

struct TetrioEvents {
    Q_DECLARE_TR_FUNCTIONS(TetrioEvents)
};

constexpr int anySerial = std::numeric_limits<int>::max();
constexpr int packetRowLimit = 4000;
static_assert(packetRowLimit <= anySerial / tetrioEventLimit, "The waiting rows fit an int");

std::optional<ForeignKey> tetrioKeyOf(const QString& name)
{
    // In the order of `ForeignKey`.
    constexpr std::array names{"moveLeft", "moveRight", "softDrop",  "hardDrop",
                               "rotateCW", "rotate180", "rotateCCW", "hold"};
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (name == QLatin1String(names[i]))
            return static_cast<ForeignKey>(i);
    }
    return std::nullopt;
}

void refuseTakingBack(ImportFields& data, const QString& key, const QJsonObject& options)
{
    if (((key == u"undo" || key == u"redo") && options[u"can_undo"].toBool()) ||
        (key == u"retry" && options[u"can_retry"].toBool()))
        data.fail(TetrioEvents::tr("The game uses undo or retry, which Luofang does not cover."));
}

tetrio::KeyEvent readKeyEvent(ImportFields data, bool isDown, const QJsonObject& options)
{
    const QString name = data.value("key").toString();
    tetrio::KeyEvent event{tetrioKeyOf(name), 0, isDown, data.value("hoisted").toBool()};
    data.number("subframe", event.subframe, 0, 1);
    if (isDown)
        refuseTakingBack(data, name, options);
    return event;
}

void readServerMessage(const ImportFields& data, int frame, tetrio::Script& script)
{
    const bool isOld = data.value("type").toString() == u"ige";
    const ImportFields message = isOld ? data.child("data") : data;
    ImportFields packet = message.child("data");
    if (packet.value("type").toString() != u"garbage")
        return;
    tetrio::PacketEvent event;
    ImportFields(isOld ? message : packet).integer("cid", event.id, 0, anySerial);

    const QString kind = message.value("type").toString();
    if (kind == u"interaction_confirm")
        script.events.push_back({frame, tetrio::ConfirmEvent{event.id}});
    if (kind != u"interaction")
        return;
    packet.fixed("size", 1);
    packet.integer("amt", event.rows, 0, packetRowLimit);
    if (packet.has("ackiid"))
        packet.integer("ackiid", event.acknowledged.emplace(), 0, anySerial);
    if (packet.has("column"))
        packet.integer("column", event.column.emplace(), 0, script.options.width - 1);
    script.events.push_back({frame, event});
}

} // namespace

Result<QJsonObject> readTetrioEvents(const QJsonArray& events, const QJsonObject& options,
                                     tetrio::Script& script)
{
    if (events.size() > tetrioEventLimit) {
        return Error{TetrioEvents::tr("The game has too many events: the limit is %1.")
                         .arg(tetrioEventLimit)};
    }
    script.events.reserve(events.size());
    std::set<double> messagesSeen;
    std::optional<Error> fault;
    int frame = 0;
    for (const QJsonValue item : events) {
        ImportFields event(item, fault);
        if (event.value("frame").toDouble() > tetrioFrameLimit) {
            return Error{TetrioEvents::tr("The game is too long: the limit is %1 frames.")
                             .arg(tetrioFrameLimit)};
        }
        event.integer("frame", frame, frame, tetrioFrameLimit);
        const QString type = event.value("type").toString();
        const ImportFields data = event.child("data");
        if (type == u"keydown" || type == u"keyup") {
            script.events.push_back({frame, readKeyEvent(data, type == u"keydown", options)});
        } else if (type == u"ige") {
            if (!data.has("id") || messagesSeen.insert(data.value("id").toDouble()).second)
                readServerMessage(data, frame, script);
        }
        if (fault)
            return *fault;
        if (type == u"end") {
            script.lastFrame = frame;
            return event.value("data").toObject();
        }
    }
    return Error{TetrioEvents::tr("The replay is damaged: the game has no end.")};
}

} // namespace luofang
