#include "message.h"

#include "core/formats/input_bytes.h"
#include "core/formats/rule_fields.h"
#include "network.h"

#include <QJsonDocument>
#include <QMessageAuthenticationCode>

#include <algorithm>
#include <limits>

namespace luofang::net {
namespace {

struct Wire {
    Q_DECLARE_TR_FUNCTIONS(Wire)
};

constexpr int anyCount = std::numeric_limits<int>::max();
constexpr int longestSecret = 64;
constexpr QByteArrayView announcementMagic("luofang\n");
// Times on the wire count from before any countdown.
constexpr Time wireEpoch = -std::chrono::seconds{10};
constexpr Time wireEnd = 2 * longestRound;

// The messages in JSON.

void describeLine(JsonFields& f, const char* name, QString& text, int longest)
{
    f.text(name, text, longest);
    text = plainLine(text, longest);
}

void describeId(JsonFields& f, MemberId& id)
{
    int number = static_cast<int>(id);
    f.integer("id", number, 0, anyCount);
    id = MemberId{number};
}

void describeReason(JsonFields& f, Reason& reason)
{
    f.choice("reason", reason,
             {"left", "closed", "removed", "version", "password", "tooManyTries", "full", "silence",
              "nonsense", "flood", "checksum", "forbidden", "ahead", "behind", "ignoresAttacks",
              "tooManyInputs"});
}

void describe(JsonFields& f, Edition& edition)
{
    if (f.isReading())
        edition = {0, 0};
    f.integer("protocol", edition.protocol, 0, anyCount);
    f.integer("revision", edition.revision, 0, anyCount);
}

void describe(JsonFields& f, Role& role)
{
    f.choice("role", role.kind, {"person", "engine", "program"});
    f.integer("level", role.level, 0, 10);
}

void describe(JsonFields& f, Member& member)
{
    describeId(f, member.id);
    describeLine(f, "name", member.name, longestName);
    describe(f, member.role);
    f.boolean("seated", member.isSeated);
    f.integer("team", member.team, 0, 1);
    f.integer("wins", member.wins, 0, mostRoundsToWin);
    f.boolean("ready", member.isReady);
    f.boolean("away", member.isAway);
    f.boolean("host", member.isHost);
}

void describeMembers(JsonFields& f, const char* name, std::vector<Member>& members, int most)
{
    f.list(name, members, most, [](JsonFields& g, Member& member) { describe(g, member); });
}

// Of another edition's first words, only the edition is read.
void describe(JsonFields& f, Greeting& greeting)
{
    describe(f, greeting.edition);
    if (greeting.edition == Edition{})
        f.text("challenge", greeting.challenge, longestSecret);
}

void describe(JsonFields& f, Hello& hello)
{
    describe(f, hello.edition);
    if (hello.edition != Edition{})
        return;
    describeLine(f, "name", hello.name, longestName);
    describe(f, hello.role);
    f.boolean("watches", hello.watches);
    f.text("proof", hello.proof, longestSecret);
    f.text("token", hello.token, longestSecret);
}

void describe(JsonFields& f, Welcome& welcome)
{
    describeId(f, welcome.id);
    f.text("token", welcome.token, longestSecret);
}

void describe(JsonFields& f, Farewell& farewell)
{
    describeReason(f, farewell.reason);
}

void describe(JsonFields& f, Terms& terms)
{
    describeLine(f, "name", terms.name, longestRoomName);
    f.object("rules", [&](JsonFields& g) { describeRules(g, terms.rules); });
    f.integer("seats", terms.seats, 2, mostSeats);
    f.integer("roundsToWin", terms.roundsToWin, 1, mostRoundsToWin);
    f.boolean("teams", terms.hasTeams);
}

void describe(JsonFields& f, Roster& roster)
{
    f.choice("stage", roster.stage, {"lobby", "round", "break"});
    describeMembers(f, "members", roster.members, mostSeats + mostWatchers);
}

void describe(JsonFields& f, Wish& wish)
{
    f.choice("wish", wish.kind, {"ready", "notReady", "play", "watch", "otherTeam"});
}

void describe(JsonFields& f, Chat& chat)
{
    describeLine(f, "text", chat.text, longestChat);
}

void describe(JsonFields& f, Remark& remark)
{
    f.choice("kind", remark.kind, {"said", "joined", "gone", "dropped", "returned", "hushed"});
    describeLine(f, "name", remark.name, longestName);
    describeLine(f, "text", remark.text, longestChat);
    describeReason(f, remark.reason);
}

void describe(JsonFields& f, RoundStart& start)
{
    f.integer("number", start.number, 0, anyCount);
    f.bigInteger("seed", start.seed);
    describeMembers(f, "players", start.players, mostSeats);
    f.integer("draws", start.draws, 0, 999'999);
}

void describe(JsonFields& f, MatchEnd& end)
{
    describeMembers(f, "winners", end.winners, mostSeats);
}

void describe(JsonFields& f, Announcement& room)
{
    describe(f, room.edition);
    f.text("id", room.id, longestSecret);
    f.integer("port", room.port, 1, 65535);
    describeLine(f, "name", room.name, longestRoomName);
    describeLine(f, "rules", room.rules, longestRoomName);
    f.integer("players", room.players, 0, mostSeats);
    f.integer("seats", room.seats, 0, mostSeats);
    f.boolean("password", room.hasPassword);
    f.boolean("playing", room.isPlaying);
}

Error garbled()
{
    return {Wire::tr("A message does not follow the protocol.")};
}

template <class Body>
void put(QByteArray& out, Body body)
{
    out += QJsonDocument(JsonFields::write([&](JsonFields& f) {
               describe(f, body);
           })).toJson(QJsonDocument::Compact);
}

template <class Body>
Status take(ByteReader& in, Body& body)
{
    const QJsonDocument json = QJsonDocument::fromJson(in.take(in.rest.size()).toByteArray());
    if (!json.isObject())
        return garbled();
    // A rule that we do not know would change the game.
    constexpr bool isTerms = std::is_same_v<Body, Terms>;
    const Status status = JsonFields::read(
        json.object(), [&](JsonFields& f) { describe(f, body); },
        isTerms ? JsonFields::Unknown::Refuse : JsonFields::Unknown::Ignore);
    if (status)
        return status;
    return isTerms ? Error{plainLine(status.error().message, longestChat), Error::Kind::Newer}
                   : garbled();
}

// The messages in numbers, which are most of the traffic.

int takeUpTo(ByteReader& in, int most)
{
    const std::uint64_t number = in.number();
    in.good = in.good && number <= static_cast<std::uint64_t>(most);
    return in.good ? static_cast<int>(number) : 0;
}

void putTime(QByteArray& out, Time time)
{
    putNumber(out, (time - wireEpoch).count());
}

Time takeTime(ByteReader& in)
{
    const std::uint64_t ticks = in.number();
    in.good = in.good && ticks <= static_cast<std::uint64_t>((wireEnd - wireEpoch).count());
    return wireEpoch + Time{in.good ? ticks : 0};
}

void put(QByteArray& /*out*/, Pulse /*pulse*/) {}

Status take(ByteReader& /*in*/, Pulse& /*pulse*/)
{
    return Done{};
}

void put(QByteArray& out, const Batch& batch)
{
    putNumber(out, batch.round);
    putTime(out, batch.until);
    putNumber(out, batch.checksum);
    putInputs(out, batch.inputs, wireEpoch);
}

Status take(ByteReader& in, Batch& batch)
{
    batch.round = takeUpTo(in, anyCount);
    batch.until = takeTime(in);
    batch.checksum = static_cast<std::uint32_t>(in.number());
    batch.inputs = takeInputs(in, in.number(), wireEpoch, batch.until);
    return Done{};
}

void put(QByteArray& out, const Relay& relay)
{
    putTime(out, relay.now);
    putNumber(out, relay.parts.size());
    for (const Relay::Part& part : relay.parts) {
        putNumber(out, part.seat);
        putTime(out, part.until);
        putInputs(out, part.inputs, wireEpoch);
    }
    putNumber(out, relay.volleys.size());
    for (const Volley& volley : relay.volleys) {
        for (const int number : {volley.from, volley.rows, volley.seen})
            putNumber(out, number);
    }
}

Status take(ByteReader& in, Relay& relay)
{
    relay.now = takeTime(in);
    relay.parts.resize(takeUpTo(in, mostSeats));
    for (Relay::Part& part : relay.parts) {
        part.seat = takeUpTo(in, mostSeats - 1);
        part.until = takeTime(in);
        part.inputs = takeInputs(in, in.number(), wireEpoch, part.until);
    }
    relay.volleys.resize(takeUpTo(in, static_cast<int>(in.rest.size() / 3)));
    for (Volley& volley : relay.volleys)
        volley = {takeUpTo(in, mostSeats - 1), takeUpTo(in, anyCount), takeUpTo(in, anyCount)};
    return Done{};
}

void put(QByteArray& out, const Ruling& ruling)
{
    putNumber(out, ruling.winner.value_or(-1) + 1);
    putNumber(out, ruling.endings.size());
    for (const Ending& ending : ruling.endings) {
        putNumber(out, ending.inputs);
        putTime(out, ending.at);
        putNumber(out, static_cast<int>(ending.outcome));
        putNumber(out, ending.checksum);
    }
}

Status take(ByteReader& in, Ruling& ruling)
{
    if (const int winner = takeUpTo(in, mostSeats); winner > 0)
        ruling.winner = winner - 1;
    ruling.endings.resize(takeUpTo(in, mostSeats));
    for (Ending& ending : ruling.endings) {
        ending = {takeUpTo(in, anyCount), takeTime(in),
                  Outcome(takeUpTo(in, static_cast<int>(Outcome::Resigned))), in.number()};
    }
    return Done{};
}

template <std::size_t Index = 0>
std::optional<Message> blankMessage(std::uint64_t type)
{
    if constexpr (Index == std::variant_size_v<Message>)
        return std::nullopt;
    else
        return type == Index ? Message(std::in_place_index<Index>) : blankMessage<Index + 1>(type);
}

} // namespace

QString plainLine(const QString& text, int longest)
{
    constexpr char32_t joiner = 0x200D; // holds emoji together
    QString line;
    for (const char32_t point : text.simplified().toUcs4()) {
        if (!QChar::isPrint(point) && point != joiner &&
            QChar::category(point) != QChar::Other_NotAssigned)
            continue;
        const QString character = QString::fromUcs4(&point, 1);
        if (line.size() + character.size() > longest)
            break;
        line += point == QChar::ByteOrderSwapped ? QString() : character;
    }
    return line.simplified();
}

const Member* Roster::find(MemberId id) const
{
    const auto found = std::ranges::find(members, id, &Member::id);
    return found == members.end() ? nullptr : &*found;
}

int Roster::seatedCount() const
{
    return static_cast<int>(std::ranges::count(members, true, &Member::isSeated));
}

QStringList MatchEnd::names() const
{
    QStringList names;
    for (const Member& winner : winners)
        names.append(winner.name);
    return names;
}

bool isNumbered(const Message& message)
{
    return message.index() > Message(Pulse{}).index();
}

QByteArray encodeMessage(const Message& message)
{
    QByteArray out;
    putNumber(out, message.index());
    std::visit([&](const auto& body) { put(out, body); }, message);
    return out;
}

QByteArray encodeFrame(std::uint64_t received, const QByteArray& message)
{
    QByteArray out;
    putNumber(out, received);
    return out + message;
}

Result<Frame> decodeFrame(const QByteArray& bytes)
{
    ByteReader in{bytes};
    const std::uint64_t received = in.number();
    std::optional<Message> message = blankMessage(in.number());
    if (!in.good || !message || bytes.size() > longestHostMessage)
        return garbled();
    if (const Status status = std::visit([&](auto& body) { return take(in, body); }, *message);
        !status)
        return status.error();
    if (!in.good || !in.rest.empty())
        return garbled();
    return Frame{received, std::move(*message)};
}

QString proofOf(const QString& password, const QString& challenge)
{
    const QString key = password.normalized(QString::NormalizationForm_KC).trimmed();
    if (key.isEmpty())
        return {};
    return QString::fromLatin1(QMessageAuthenticationCode::hash(challenge.toUtf8(), key.toUtf8(),
                                                                QCryptographicHash::Sha256)
                                   .toHex());
}

QByteArray encodeAnnouncement(Announcement announcement)
{
    QByteArray out = announcementMagic.toByteArray();
    put(out, std::move(announcement));
    return out;
}

std::optional<Announcement> decodeAnnouncement(const QByteArray& datagram)
{
    ByteReader in{datagram};
    Announcement room;
    if (datagram.size() > longestAnnouncement ||
        in.take(announcementMagic.size()) != announcementMagic || !take(in, room) || room.port == 0)
        return std::nullopt;
    return room;
}

} // namespace luofang::net
