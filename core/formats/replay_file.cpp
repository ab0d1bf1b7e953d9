// The layout is in docs/formats.md.

#include "replay_file.h"

#include "core/base/files.h"
#include "input_bytes.h"
#include "setup_fields.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QtEndian>

namespace luofang {
namespace {

struct ReplayFile {
    Q_DECLARE_TR_FUNCTIONS(ReplayFile)
};

constexpr std::uint64_t replayVersion = 2;
constexpr QByteArrayView magic("LFR\x1A");
constexpr qsizetype digestSize = 8;
constexpr std::uint64_t packedHeaderLimit = 128 * 1024ULL;
constexpr quint32 headerLimit = 1024 * 1024;
constexpr std::uint64_t inputLimit = 10'000'000;

QByteArray digestOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(digestSize);
}

Time startOf(const Recording& recording)
{
    return -recording.setup.mode.countdown;
}

void describeHeader(JsonFields& fields, Replay& replay)
{
    fields.dateTime("playedAt", replay.playedAt);
    replay.playedAt = replay.playedAt.toLocalTime();
    fields.list("players", replay.players, mostSeats, [](JsonFields& f, Replay::Player& player) {
        player.name.truncate(Replay::nameLimit);
        f.text("name", player.name, Replay::nameLimit);
        f.choice("role", player.role.kind, {"person", "engine", "program", "recording"});
        f.integer("level", player.role.level, 0, 10);
        f.integer("pace", player.role.pace, 0, 1000);
        describeSetup(f, player.recording.setup);
    });

    if (fields.isReading() && fields.has("series"))
        replay.series.emplace();
    if (!replay.series)
        return;
    fields.object("series", [&series = *replay.series](JsonFields& f) {
        constexpr int most = 1'000'000;
        f.integers("wins", series.wins, 0, most, mostSeats);
        f.integer("draws", series.draws, 0, most);
        f.integer("roundsToWin", series.roundsToWin, 0, most);
    });
}

void putRecording(QByteArray& out, const Recording& recording)
{
    putNumber(out, (recording.end - startOf(recording)).count());
    putNumber(out, recording.checksum);
    putInputs(out, recording.inputs, startOf(recording));
}

Error damaged()
{
    return {ReplayFile::tr("The replay is damaged: its content does not follow the format.")};
}

Status takeRecording(ByteReader& in, Recording& recording)
{
    const std::uint64_t length = in.number();
    recording.checksum = in.number();
    const std::uint64_t count = in.number();
    if (length > static_cast<std::uint64_t>((longestGame - startOf(recording)).count())) {
        return Error{ReplayFile::tr("The replay claims more than %1 hours of play.")
                         .arg(longestGame / std::chrono::hours{1})};
    }
    if (count > inputLimit)
        return Error{ReplayFile::tr("The replay has more than %1 inputs.").arg(inputLimit)};

    recording.end = startOf(recording) + Time{length};
    recording.inputs = takeInputs(in, count, startOf(recording), recording.end);
    if (!in.good)
        return damaged();
    return Done{};
}

Result<QByteArrayView> bodyOf(const QByteArray& bytes)
{
    if (bytes.isEmpty())
        return Error{ReplayFile::tr("The file is empty.")};
    ByteReader in{bytes};
    if (in.take(magic.size()) != magic)
        return Error{ReplayFile::tr("This is not a Luofang replay.")};
    if (const std::uint64_t version = in.number(); version > replayVersion) {
        return Error{
            ReplayFile::tr(
                "This replay is from a newer version of Luofang (format %1; this one reads up to %2).")
                .arg(version)
                .arg(replayVersion),
            Error::Kind::Newer};
    }
    const QByteArrayView body = in.take(in.number());
    const QByteArrayView digest = in.take(digestSize);
    if (!in.good)
        return Error{ReplayFile::tr("The replay is cut short: the end of the file is missing.")};
    if (!in.rest.empty() || digestOf(QByteArrayView(bytes).chopped(digestSize)) != digest)
        return Error{ReplayFile::tr("The replay was altered or damaged: its checksum is wrong.")};
    return body;
}

Status takeHeader(ByteReader& in, Replay& replay)
{
    const std::uint64_t size = in.number();
    const QByteArrayView packed = in.take(size);
    if (size > packedHeaderLimit || packed.size() <= 4 ||
        qFromBigEndian<quint32>(packed.data()) > headerLimit)
        return damaged();
    const QByteArray text = qUncompress(packed.toByteArray());
    if (text.size() > qsizetype{headerLimit})
        return damaged();
    const auto header = parseJsonObject(text);
    if (!header)
        return damaged();
    return JsonFields::read(*header, [&](JsonFields& fields) { describeHeader(fields, replay); });
}

} // namespace

std::vector<Recording> Replay::recordings() const
{
    std::vector<Recording> all(players.size());
    std::ranges::transform(players, all.begin(), &Player::recording);
    return all;
}

bool looksLikeReplay(const QByteArray& bytes)
{
    return bytes.startsWith(magic);
}

QByteArray encodeReplay(const Replay& replay)
{
    Replay header{.playedAt = replay.playedAt, .series = replay.series};
    for (const Replay::Player& player : replay.players)
        header.players.push_back({player.name, {.setup = player.recording.setup}, player.role});
    const QJsonDocument json(JsonFields::write([&](JsonFields& f) { describeHeader(f, header); }));
    const QByteArray packed = qCompress(json.toJson(QJsonDocument::Compact), 9);

    QByteArray body;
    putNumber(body, packed.size());
    body += packed;
    for (const Replay::Player& player : replay.players)
        putRecording(body, player.recording);

    QByteArray file = magic.toByteArray();
    putNumber(file, replayVersion);
    putNumber(file, body.size());
    file += body;
    return file + digestOf(file);
}

Result<Replay> decodeReplay(const QByteArray& bytes)
{
    const auto body = bodyOf(bytes);
    if (!body)
        return body.error();
    ByteReader in{*body};
    Replay replay;
    if (const Status status = takeHeader(in, replay); !status)
        return status.error();
    for (Replay::Player& player : replay.players) {
        if (const Status status = takeRecording(in, player.recording); !status)
            return status.error();
    }
    if (replay.players.empty() || !in.rest.empty() ||
        (replay.series && replay.series->wins.size() != replay.players.size()))
        return damaged();

    for (const Replay::Player& player : replay.players) {
        const Game game = playedOut(player.recording);
        if (game.checksum() != player.recording.checksum || game.now() != player.recording.end)
            return Error{ReplayFile::tr("The replay does not play out to its checksum.")};
    }
    return replay;
}

Result<Replay> loadReplay(const QString& path)
{
    const auto bytes = readFile(path, Replay::sizeLimit);
    if (!bytes)
        return bytes.error();
    auto replay = decodeReplay(*bytes);
    if (!replay)
        return inFile(path, replay.error());
    return replay;
}

Status saveReplay(const QString& path, const Replay& replay)
{
    return writeFile(path, encodeReplay(replay));
}

} // namespace luofang
