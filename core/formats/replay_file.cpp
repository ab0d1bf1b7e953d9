// The layout is in docs/formats.md.

#include "replay_file.h"

#include "core/base/files.h"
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

// An input's first number: its code, a flag for a time between milliseconds, and the milliseconds
// since the input before.
constexpr unsigned codeMask = 0x1F;
constexpr unsigned fractionFlag = 0x20;
constexpr unsigned gapShift = 6;
constexpr unsigned keyCodes = 16;   ///< eight presses, then eight releases; other kinds follow
constexpr unsigned escapeCode = 31; ///< a number follows, which is added to it

QByteArray digestOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(digestSize);
}

/// Seven bits a byte, lowest first.
void putNumber(QByteArray& out, std::uint64_t number)
{
    for (; number >= 0x80; number >>= 7U)
        out.append(static_cast<char>(number | 0x80U));
    out.append(static_cast<char>(number));
}

/// Past the end, it gives zeros and is no longer `good`.
struct ByteReader {
    QByteArrayView rest;
    bool good = true;

    QByteArrayView take(std::uint64_t size)
    {
        good = good && size <= static_cast<std::uint64_t>(rest.size());
        const qsizetype taken = good ? static_cast<qsizetype>(size) : 0;
        return std::exchange(rest, rest.sliced(taken)).first(taken);
    }

    std::uint64_t number()
    {
        std::uint64_t number = 0;
        for (unsigned shift = 0; shift < 64 && !rest.empty(); shift += 7) {
            const std::uint64_t byte = static_cast<std::uint8_t>(rest.front());
            rest = rest.sliced(1);
            number |= (byte & 0x7FU) << shift;
            if (byte < 0x80)
                return number;
        }
        good = false;
        return 0;
    }
};

Time startOf(const Recording& recording)
{
    return -recording.setup.mode.countdown;
}

void describeHeader(JsonFields& fields, Replay& replay)
{
    QString playedAt = replay.playedAt.toUTC().toString(Qt::ISODateWithMs);
    fields.text("playedAt", playedAt, 40);
    replay.playedAt = QDateTime::fromString(playedAt, Qt::ISODateWithMs).toLocalTime();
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
    putNumber(out, recording.inputs.size());
    Millis last = std::chrono::floor<Millis>(startOf(recording));
    for (const Input& input : recording.inputs) {
        const Millis at = std::chrono::floor<Millis>(input.at);
        const Time fraction = input.at - at;
        const auto kind = static_cast<unsigned>(input.kind);
        const unsigned code = kind < 2 ? kind * 8 + input.value : keyCodes + kind - 2;
        const auto gap = static_cast<std::uint64_t>((at - std::exchange(last, at)).count());
        putNumber(out, gap << gapShift | (fraction != Time{} ? fractionFlag : 0) |
                           std::min(code, escapeCode));
        if (code >= escapeCode)
            putNumber(out, code - escapeCode);
        if (fraction != Time{})
            putNumber(out, fraction.count());
        if (code >= keyCodes)
            putNumber(out, input.value);
    }
}

Error damaged()
{
    return {ReplayFile::tr("The replay is damaged: its content does not follow the format.")};
}

std::optional<Input> takeInput(ByteReader& in, Millis& last)
{
    const std::uint64_t head = in.number();
    const std::uint64_t gap = head >> gapShift;
    auto code = static_cast<unsigned>(head & codeMask);
    if (code == escapeCode)
        code += static_cast<unsigned>(std::min<std::uint64_t>(in.number(), 100));
    const std::uint64_t fraction = (head & fractionFlag) != 0 ? in.number() : 0;
    const std::uint64_t value = code < keyCodes ? code % 8 : in.number();
    if (gap > 2 * static_cast<std::uint64_t>(toMillis(longestGame)) ||
        fraction >= static_cast<std::uint64_t>(Time{Millis{1}}.count()) ||
        value > std::numeric_limits<int>::max())
        return std::nullopt;

    last += Millis{gap};
    const Input input{last + Time{fraction},
                      InputKind(code < keyCodes ? code / 8 : code - keyCodes + 2),
                      static_cast<int>(value)};
    return in.good && input.isValid() ? std::optional{input} : std::nullopt;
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
    if (!in.good || count > static_cast<std::uint64_t>(in.rest.size()))
        return damaged();

    recording.end = startOf(recording) + Time{length};
    recording.inputs.reserve(count);
    Millis last = std::chrono::floor<Millis>(startOf(recording));
    Time previous = startOf(recording);
    while (recording.inputs.size() < count) {
        const auto input = takeInput(in, last);
        if (!input || input->at < previous || input->at > recording.end)
            return damaged();
        previous = input->at;
        recording.inputs.push_back(*input);
    }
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
