#include "room_targets.h"

#include "core/net/pipe.h"
#include "core/net/playhead.h"
#include "core/net/room_client.h"
#include "core/net/room_host.h"
#include "tests/net/sample_messages.h"

namespace luofang::test {
namespace {

using namespace net;

// A conversation is its messages with this between them, so that one can grow or shrink alone.
constexpr QByteArrayView turnMark("\xFE\xFE\xFE");
constexpr std::chrono::seconds turnLength{1};

QByteArrayList turnsOf(const QByteArray& conversation)
{
    constexpr int mostTurns = 40;
    QByteArrayList turns;
    for (qsizetype from = 0; from < conversation.size() && turns.size() < mostTurns;) {
        const qsizetype mark = conversation.indexOf(turnMark, from);
        const qsizetype to = mark < 0 ? conversation.size() : mark;
        turns.append(conversation.mid(from, to - from));
        from = to + turnMark.size();
    }
    return turns;
}

QByteArray conversationOf(const std::vector<Message>& messages)
{
    QByteArrayList turns;
    for (const Message& message : messages)
        turns.append(encodeMessage(message));
    return turns.join(turnMark);
}

QString storageFault(const Round& round, std::optional<Seat> own)
{
    const Result<Replay> stored = decodeReplay(encodeReplay(round.replay(own)));
    return stored ? QString() : "A round cannot be stored: " + stored.error().message;
}

Terms termsForTwo(const QString& rules = QStringLiteral("league"))
{
    return {"Room", *findRules(rules), 2, 1};
}

/// A board that drops pieces for a few seconds, in a batch for each.
std::vector<Batch> batchesOf(const Setup& setup)
{
    Game game(setup);
    std::vector<Batch> batches;
    for (int second = -2; second < 4; ++second) {
        const Time until = std::chrono::seconds{second};
        Batch& batch = batches.emplace_back(Batch{.until = until});
        for (const Key key : {Key::Left, Key::HardDrop}) {
            game.apply(batch.inputs.emplace_back(Input::press(until, key)));
            game.apply(batch.inputs.emplace_back(Input::release(until, key)));
        }
        batch.checksum = static_cast<std::uint32_t>(game.checksum());
    }
    return batches;
}

} // namespace

FuzzTarget::Verdict checkRoomMessage(const QByteArray& input)
{
    if (const std::optional<Announcement> room = decodeAnnouncement(input)) {
        const bool readsBack = decodeAnnouncement(encodeAnnouncement(*room)) == room;
        return {true, readsBack ? "" : "An announcement changes when written and read again."};
    }
    const Result<Frame> frame = decodeFrame(input);
    if (!frame)
        return {.fault = frame.error().message.isEmpty() ? "A refusal must name its cause." : ""};
    const Result<Frame> again =
        decodeFrame(encodeFrame(frame->received, encodeMessage(frame->message)));
    return {true, again && *again == *frame ? "" : "A frame changes when written and read again."};
}

QByteArrayList roomMessageSeeds()
{
    QByteArrayList seeds{encodeAnnouncement({.id = "a", .port = 1, .name = "房间", .seats = 2})};
    for (const Message& message : sampleMessages())
        seeds.append(encodeFrame(300, encodeMessage(message)));
    return seeds;
}

FuzzTarget::Verdict checkHost(const QByteArray& input)
{
    Instant now = std::chrono::hours{1};
    const Clock clock = [&now] { return now; };
    RoomHost host({.terms = termsForTwo(), .seed = 1, .startsWhenFull = true}, clock);
    RoomClient other({"Other"}, [&] { return host.ownLink(); }, clock);
    FuzzTarget::Verdict verdict;
    QObject::connect(&other, &RoomClient::ended, [&](const QString& message) {
        verdict.fault += "The other player is out: " + message;
    });
    QObject::connect(&other, &RoomClient::roundEnded,
                     [&](const Round& round) { verdict.fault += storageFault(round, 0); });
    const auto exchange = [&] {
        for (int count = 0; count < 3; ++count) {
            other.poll();
            host.poll();
        }
    };
    exchange();
    const std::unique_ptr<Link> link = host.ownLink();
    link->send(encodeFrame(0, encodeMessage(Hello{.name = "Fuzz"})));
    exchange();
    for (const QByteArray& turn : turnsOf(input)) {
        now += turnLength;
        link->send(encodeFrame(0, turn));
        exchange();
    }
    verdict.accepted = host.roster().members.size() == 2;
    link->send(encodeFrame(0, encodeMessage(Farewell{})));
    exchange();
    return verdict;
}

QByteArrayList hostSeeds()
{
    const std::vector<Batch> batches = batchesOf(Round(termsForTwo(), {.seed = 1}).setup);
    std::vector<Message> round(batches.begin(), batches.end());
    round.insert(round.end(), {Chat{"好"}, Wish{Wish::Kind::Watch}, Pulse{}});
    return {conversationOf(round)};
}

FuzzTarget::Verdict checkClient(const QByteArray& input)
{
    Instant now = std::chrono::hours{1};
    auto pipe = makePipe();
    const std::unique_ptr<Link> link = std::move(pipe[0]);
    RoomClient client({"Fuzz"}, [&] { return std::move(pipe[1]); }, [&now] { return now; });
    FuzzTarget::Verdict verdict;
    QObject::connect(&client, &RoomClient::roundEnded, [&](const Round& round) {
        verdict.accepted = true;
        verdict.fault += storageFault(round, client.seat());
        for (const Stream& stream : round.streams)
            Playhead(round.setup).play(stream, turnLength);
    });
    link->send(encodeFrame(0, encodeMessage(Welcome{MemberId{1}, "token"})));
    for (const QByteArray& turn : turnsOf(input)) {
        now += turnLength;
        link->send(encodeFrame(0, turn));
        client.poll();
    }
    client.leave();
    return verdict;
}

QByteArrayList clientSeeds()
{
    const std::vector<Member> members{{MemberId{1}, "Fuzz", {}, true},
                                      {MemberId{2}, "Bo", {}, true}};
    const RoundStart start{.seed = 1, .players = members};
    QByteArrayList seeds;
    for (const QString& rules : ruleSetIds()) {
        const Terms terms = termsForTwo(rules);
        std::vector<Message> messages{terms, Roster{.members = members}, start};
        for (Batch& batch : batchesOf(Round(terms, start).setup)) {
            batch.inputs.push_back(Input::of(batch.until, Attack{0, 2}));
            messages.emplace_back(Relay{batch.until, {{1, batch.inputs, batch.until}}, {{1, 2}}});
        }
        const Time end = std::chrono::seconds{2};
        messages.insert(messages.end(), {Ruling{{{1, end}, {20, end, Outcome::Won}}, 1},
                                         MatchEnd{{members.back()}}});
        seeds.append(conversationOf(messages));
    }
    return seeds;
}

} // namespace luofang::test
