#pragma once

#include "core/formats/replay_file.h"
#include "import_file.h"

namespace luofang {

/// Another game's replay, with each of its games as a recording of ours.
struct ImportedMatch {
    struct Board {
        QString name;
        Result<Recording> game; ///< or why it cannot be played
    };
    using Round = std::vector<Board>;

    ImportSource source = ImportSource::Tetrio;
    QDateTime played;
    std::vector<Round> rounds; ///< like their boards, in the file's order
    QString fileName;          ///< empty for pasted text
    QByteArray original;       ///< the file's bytes, as `qCompress` packs them

    /// It fails only if the file as a whole is unreadable.
    static Result<ImportedMatch> of(const QByteArray& bytes);
    /// A path, or else the text of a replay.
    static Result<ImportedMatch> load(const QString& pathOrText);

    /// The boards of a round that can be played, with the one that bears one of `ownNames` first.
    /// Nothing if there are none.
    [[nodiscard]] std::optional<Replay> replay(int round, const QStringList& ownNames) const;
    [[nodiscard]] QStringList names() const;
    /// A sentence for each game that cannot be played.
    [[nodiscard]] QStringList troubles(int round) const;
};

inline constexpr int mostImportFiles = 1000;

/// Whether this is a link to one of those games, which gets a word of advice.
bool isReplayLink(const QString& text);
/// Whether this is such a replay's text, or the path of a file with one or of a folder.
bool isImportable(const QString& pathOrText);
/// The same paths, with each folder replaced by the replays in it and in its folders.
Result<QStringList> importPaths(const QStringList& paths);

} // namespace luofang
