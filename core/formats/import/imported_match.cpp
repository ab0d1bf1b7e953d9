#include "imported_match.h"

#include "core/base/files.h"
#include "foreign_recording.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QUrl>

namespace luofang {
namespace {

struct ImportedTexts {
    Q_DECLARE_TR_FUNCTIONS(ImportedMatch)
};

bool holdsImport(const QString& path)
{
    if (path.endsWith(".ttr", Qt::CaseInsensitive) || path.endsWith(".ttrm", Qt::CaseInsensitive))
        return true;
    // Looking into a pipe would use it up.
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           looksLikeImport(file.read(1 << 20));
}

} // namespace

Result<ImportedMatch> ImportedMatch::of(const QByteArray& bytes)
{
    const Result<ImportedFile> file = readImport(bytes);
    if (!file)
        return file.error();
    ImportedMatch match{.source = file->source,
                        .played = file->played.isValid() ? file->played.toLocalTime()
                                                         : QDateTime::currentDateTime(),
                        .original = qCompress(bytes, 1)};
    for (const ImportedRound& players : file->rounds) {
        Round& round = match.rounds.emplace_back();
        for (const ImportedPlayer& player : players)
            round.push_back({player.name, player.game ? recordingOf(*player.game, file->source)
                                                      : player.game.error()});
    }
    return match;
}

Result<ImportedMatch> ImportedMatch::load(const QString& pathOrText)
{
    if (!QFileInfo::exists(pathOrText) && looksLikeImport(pathOrText.toUtf8()))
        return of(pathOrText.toUtf8());
    if (isReplayLink(pathOrText))
        return Error{ImportedTexts::tr(
            "Luofang fetches nothing. Download the replay or copy its code, and open that.")};
    const Result<QByteArray> bytes = readFile(pathOrText, importSizeLimit);
    if (!bytes)
        return bytes.error();
    Result<ImportedMatch> match = of(*bytes);
    if (!match)
        return inFile(pathOrText, match.error());
    match->fileName = QFileInfo(pathOrText).fileName();
    return match;
}

std::optional<Replay> ImportedMatch::replay(int round, const QStringList& ownNames) const
{
    // The files date only the match, and a millisecond a round keeps its order.
    Replay replay{.playedAt = played.addMSecs(round)};
    for (const Board& board : rounds[round]) {
        if (board.game && replay.players.size() < mostSeats)
            replay.players.push_back({board.name, *board.game});
    }
    std::ranges::stable_partition(replay.players, [&](const Replay::Player& player) {
        return ownNames.contains(player.name, Qt::CaseInsensitive);
    });
    return replay.players.empty() ? std::nullopt : std::optional{replay};
}

QStringList ImportedMatch::names() const
{
    QStringList all;
    for (const Round& round : rounds)
        std::ranges::transform(round, std::back_inserter(all), &Board::name);
    all.removeDuplicates();
    return all;
}

QStringList ImportedMatch::troubles(int round) const
{
    QStringList all;
    for (const Board& board : rounds[round]) {
        if (!board.game) {
            const QString& cause = board.game.error().message;
            all.append(board.name.isEmpty()
                           ? cause
                           : ImportedTexts::tr("The game of %1 cannot be played. %2")
                                 .arg(board.name, cause));
        }
    }
    return all;
}

bool isReplayLink(const QString& text)
{
    const QString host = QUrl(text.trimmed()).host();
    return host == "tetr.io" || host.startsWith("jstris.");
}

bool isImportable(const QString& pathOrText)
{
    const QFileInfo file(pathOrText);
    return file.exists() ? file.isDir() || holdsImport(pathOrText)
                         : looksLikeImport(pathOrText.toUtf8()) || isReplayLink(pathOrText);
}

Result<QStringList> importPaths(const QStringList& paths)
{
    // Dropping a home folder must not start a walk through the whole disk.
    constexpr int mostEntries = 20'000;
    QStringList files;
    int seen = 0;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files.append(path);
            continue;
        }
        QStringList inside;
        for (QDirIterator entry(path, QDir::AllEntries | QDir::NoDotAndDotDot,
                                QDirIterator::Subdirectories);
             entry.hasNext();) {
            const QFileInfo file = entry.nextFileInfo();
            if (++seen > mostEntries)
                return inFile(
                    path,
                    {ImportedTexts::tr("The folder is too large to search: the limit is %1 files.")
                         .arg(mostEntries)});
            if (QStringList{"ttr", "ttrm", "txt", "json"}.contains(file.suffix(),
                                                                   Qt::CaseInsensitive) &&
                file.isFile() && holdsImport(file.filePath()))
                inside.append(file.filePath());
        }
        inside.sort();
        files += inside;
    }
    if (files.isEmpty())
        return inFile(paths.value(0),
                      {ImportedTexts::tr("The folder holds no replay of TETR.IO or Jstris.")});
    if (files.size() > mostImportFiles)
        return Error{ImportedTexts::tr("These are %1 replays, and the limit for one import is %2.")
                         .arg(files.size())
                         .arg(mostImportFiles)};
    return files;
}

} // namespace luofang
