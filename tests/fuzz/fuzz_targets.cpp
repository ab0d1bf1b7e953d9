#include "fuzz_targets.h"

#include "core/base/files.h"
#include "core/book/fumen_opener.h"
#include "core/formats/board_text.h"
#include "core/formats/fumen/fumen_games.h"
#include "core/formats/fumen/fumen_json.h"
#include "core/formats/import/imported_match.h"
#include "core/formats/pattern_text.h"
#include "core/formats/presets.h"
#include "core/formats/rule_file.h"
#include "core/formats/tbp/tbp_message.h"
#include "core/game/timeline.h"
#include "core/store/settings_file.h"
#include "room_targets.h"
#include "tests/support/sample_replay.h"
#include "tests/support/test_paths.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace luofang::test {
namespace {

using Verdict = FuzzTarget::Verdict;

Verdict refusal(const Error& error)
{
    return {.fault = error.message.isEmpty() ? "A refusal must name its cause." : ""};
}

template <class T>
Verdict readsBack(const Result<T>& again, const T& value)
{
    if (!again)
        return {true, "What was read cannot be read again once written: " + again.error().message};
    return {true, *again == value ? "" : "What was read changes when written and read again."};
}

// A replay's header is compressed and the whole file is hashed, so no random change would get in.
// The input is therefore a replay laid open: the header's JSON, a zero byte, and the recordings.

QByteArray withLength(const QByteArray& bytes)
{
    QByteArray length;
    qsizetype rest = bytes.size();
    for (; rest >= 0x80; rest >>= 7)
        length.append(static_cast<char>(rest | 0x80));
    return length + static_cast<char>(rest) + bytes;
}

QByteArray takeWithLength(QByteArray& bytes)
{
    qsizetype length = 0;
    qsizetype used = 0;
    do
        length |= (bytes[used] & 0x7F) << (7 * used);
    while ((bytes[used++] & 0x80) != 0);
    return std::exchange(bytes, bytes.mid(used + length)).mid(used, length);
}

constexpr QByteArrayView replayStart("LFR\x1A\x01");

QByteArray sealedReplay(const QByteArray& body)
{
    const QByteArray file = replayStart.toByteArray() + withLength(body);
    return file + QCryptographicHash::hash(file, QCryptographicHash::Sha256).left(8);
}

/// By its first byte, an input is an open replay, the body of a file, or a whole file.
QByteArray replayFileOf(const QByteArray& input)
{
    if (input.startsWith('B'))
        return sealedReplay(input.mid(1));
    const qsizetype end = input.indexOf('\0');
    if (!input.startsWith('{') || end < 0)
        return input;
    return sealedReplay(withLength(qCompress(input.left(end), 0)) + input.mid(end + 1));
}

Verdict checkReplay(const QByteArray& input)
{
    const Result<Replay> replay = decodeReplay(replayFileOf(input));
    if (!replay)
        return refusal(replay.error());
    for (const Replay::Player& player : replay->players) {
        const Timeline timeline(player.recording);
        if (timeline.gameAt(timeline.end()).checksum() != player.recording.checksum)
            return {true, "Seeking to the end gives another game."};
    }
    return readsBack(decodeReplay(encodeReplay(*replay)), *replay);
}

QByteArrayList replaySeeds()
{
    std::vector<SampleGame> games;
    for (const QString& rules : ruleSetIds()) {
        for (const char* mode : {"marathon", "dig", "zen"})
            games.push_back({.setup = presetSetup(rules, mode, 1), .pieces = 8, .assisted = true});
    }
    games.push_back({.setup = presetSetup("modern", "versus"), .opponent = "Bo"});
    games.push_back({.setup = presetSetup("modern", "practice"), .outcome = {}});
    games.back().setup.position = {*parseBoard("XXX____XXX"), *parseQueue("ITO"), PieceType::S};

    QByteArrayList seeds;
    for (const SampleGame& game : games) {
        const QByteArray file = encodeReplay(game.replay());
        QByteArray rest = file.mid(replayStart.size());
        QByteArray body = takeWithLength(rest);
        if (seeds.isEmpty())
            seeds = {file, 'B' + body};
        const QByteArray header = qUncompress(takeWithLength(body));
        seeds.append(header + '\0' + body);
    }
    return seeds;
}

Verdict checkRules(const QByteArray& input)
{
    const Result<Rules> rules = parseRules(input);
    if (!rules)
        return refusal(rules.error());
    if (Verdict verdict = readsBack(parseRules(formatRules(*rules)), *rules);
        !verdict.fault.isEmpty())
        return verdict;

    // Any rules that are accepted must be playable, and their games must be storable.
    const QStringList modes = modeIds();
    const Setup setup{.rules = *rules, .mode = *findMode(modes[input.size() % modes.size()])};
    const Replay replay = SampleGame{.setup = setup, .pieces = 12}.replay();
    return readsBack(decodeReplay(encodeReplay(replay)), replay);
}

QByteArrayList ruleSeeds()
{
    QByteArrayList seeds{R"({"version": 1, "base": "retro", "field": {"width": 4, "height": 8}})"};
    for (const QString& id : ruleSetIds())
        seeds.append(formatRules(*findRules(id)).simplified());
    return seeds;
}

Verdict checkBoard(const QByteArray& input)
{
    const Result<QString> decoded = decodeText(input);
    if (!decoded)
        return refusal(decoded.error());
    const QString& text = *decoded;
    if (const auto pattern = parsePattern(text)) {
        Random random(input.size());
        if (pattern->count() > mostPatternQueues ||
            std::ssize(pattern->draw(random)) != pattern->length())
            return {true, "A pattern that was accepted must be small enough, and deal its pieces."};
        if (!parseQueue(text))
            return {true};
    }
    if (const auto queue = parseQueue(text); queue && !queue->empty())
        return readsBack(parseQueue(queueText(*queue)), *queue);
    for (const FieldSize& size : {FieldSize{4, 4, 0}, FieldSize{18, 29, 0}, FieldSize{}}) {
        if (const Result<Board> board = parseBoard(text, size))
            return readsBack(parseBoard(boardRows(*board).join('/'), size), *board);
    }
    return refusal(parseBoard(text).error());
}

QByteArrayList boardSeeds()
{
    return {"____T_____/___TTT____", "\xEF\xBB\xBFxx.. \r\n\r\nIIoo\r\n", "XXXXXXXXX_XXXXXXXX",
            "t, S z", "I,[^TI]p2,*!"};
}

Verdict checkFumen(const QByteArray& input)
{
    const Result<QJsonObject> json = parseJsonObject(input);
    const Result<QString> given = decodeText(input);
    if (!given)
        return refusal(given.error());
    const Result<FumenPages> pages = json ? fumenFromJson(*json) : decodeFumen(*given);
    if (!pages)
        return refusal(pages.error());
    if (const Result<Position> position = positionOf(*pages, input.size() % pages->size())) {
        Setup setup = presetSetup("modern", "practice");
        setup.position = *position;
        std::ignore = SampleGame{.setup = setup}.replay();
    }

    if (const Result<Opener> opener = openerOf(*pages); !opener && opener.error().message.isEmpty())
        return refusal(opener.error());

    const Result<QString> text = encodeFumen(*pages);
    if (!text)
        return refusal(text.error());
    // Comments may be cut or worked out on the way; the pictures must stay.
    const auto pictures = [](Result<FumenPages> read) {
        if (read) {
            for (FumenPage& page : *read)
                page = {.field = page.field, .piece = page.piece};
        }
        return read;
    };
    return readsBack(pictures(decodeFumen(*text)), *pictures(pages));
}

QByteArrayList fumenSeeds()
{
    const Recording game = SampleGame{.setup = presetSetup("modern", "dig"), .outcome = {}}
                               .replay()
                               .players[0]
                               .recording;
    const QByteArray pages = fumenOf(Timeline(game))->toUtf8();
    return {pages,
            "https://fumen.example/?" + fumenOf(playedOut(game))->toUtf8().toPercentEncoding("@"),
            fumenOf(*parseBoard("___OOJ____/L__OOJ__S_/L___JJZZSS/LL_IIIIZZS"))->toUtf8(),
            "v110@7eAA4G",
            "> see v115@bhI8Ke\r\n> AgH\r\n> vhAAAA and tell me, or v115@vhAAgH",
            QJsonDocument(fumenJson(*decodeFumen(pages))).toJson(QJsonDocument::Compact)};
}

Verdict checkMessage(const QByteArray& input)
{
    const Result<tbp::Message> message = tbp::parseMessage(input);
    if (!message)
        return refusal(message.error());
    if (const auto* play = std::get_if<tbp::Play>(&*message)) {
        tbp::Start start{.board = FieldSize{}.emptyBoard(), .queue = {play->move.type}};
        start.play(play->move);
    }
    return readsBack(tbp::parseMessage(tbp::formatMessage(*message)), *message);
}

QByteArrayList messageSeeds()
{
    using namespace tbp;
    const Move move{{PieceType::T, Rotation::Spawn, {4, 0}}};
    QByteArrayList seeds;
    for (const Message& message : std::vector<Message>{
             Info{"a", "1", "b"}, Offer{"seven_bag"}, Ready{}, Refusal{"no"},
             Start{*parseBoard("XXX_XXXXXX"), *parseQueue("TSZ"), PieceType::I, {}, everyPiece},
             Suggest{}, Suggestion{{move, move}, 5}, Play{move}, NewPiece{}, Stop{}, Quit{}})
        seeds.append(formatMessage(message));
    return seeds;
}

Verdict checkSettings(const QByteArray& input)
{
    // Even a damaged file's sound part is written back.
    Settings settings;
    const Status status = parseSettings(input, settings);
    Settings again;
    const Status statusAgain =
        parseSettings(formatSettings(mergedSettings({}, settings, {})), again);
    Verdict verdict = readsBack(statusAgain ? Result(again) : statusAgain.error(), settings);
    return status || !verdict.fault.isEmpty() ? verdict : refusal(status.error());
}

QByteArrayList settingsSeeds()
{
    Settings settings{.language = "zh_CN",
                      .playerName = "小明",
                      .startSpeeds = {{"retro", 9}},
                      .windowGeometry = "abc"};
    return {formatSettings(settings).simplified(), R"({"version": 1, "look": {"theme": "paper"}})"};
}

FuzzTarget::Verdict checkImport(const QByteArray& input)
{
    const Result<ImportedMatch> match = ImportedMatch::of(input);
    for (int round = 0; match && round < std::ssize(match->rounds); ++round) {
        const std::optional<Replay> replay = match->replay(round, {});
        if (const auto again = replay ? decodeReplay(encodeReplay(*replay)) : Replay{}; !again)
            return {true, "An imported round cannot be stored: " + again.error().message};
    }
    return {static_cast<bool>(match)};
}

QByteArrayList importSeeds(const QString& pattern)
{
    QByteArrayList seeds;
    for (const QFileInfo& file : QDir(sourcePath("tests/import/samples")).entryInfoList({pattern}))
        seeds.append(*readFile(file.filePath(), importSizeLimit));
    return seeds;
}

} // namespace

std::span<const FuzzTarget> fuzzTargets()
{
    static constexpr std::array targets{
        FuzzTarget{"replay", checkReplay, replaySeeds},
        FuzzTarget{"rules", checkRules, ruleSeeds},
        FuzzTarget{"board", checkBoard, boardSeeds},
        FuzzTarget{"fumen", checkFumen, fumenSeeds},
        FuzzTarget{"tbp", checkMessage, messageSeeds},
        FuzzTarget{"settings", checkSettings, settingsSeeds},
        FuzzTarget{"tetrio", checkImport, [] { return importSeeds("*.ttr*"); }},
        FuzzTarget{"jstris", checkImport, [] { return importSeeds("jstris.*"); }},
        FuzzTarget{"message", checkRoomMessage, roomMessageSeeds},
        FuzzTarget{"host", checkHost, hostSeeds},
        FuzzTarget{"client", checkClient, clientSeeds}};
    return targets;
}

} // namespace luofang::test
