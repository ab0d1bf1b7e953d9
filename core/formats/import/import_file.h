#pragma once

#include "core/base/result.h"
#include "core/formats/foreign/foreign_game.h"

#include <QDateTime>

namespace luofang {

enum class ImportSource : std::uint8_t { Tetrio, Jstris };

struct ImportedPlayer {
    QString name; ///< plain text; a Jstris replay has none
    /// Or why it cannot be played. Its totals equal the file's. A Jstris replay states none, so
    /// there its duration and its mode's goal must come out.
    Result<ForeignGame> game;
};

using ImportedRound = std::vector<ImportedPlayer>;

/// Another game's replay, played again. It has a round, and each round has a player.
struct ImportedFile {
    ImportSource source = ImportSource::Tetrio;
    QDateTime played; ///< invalid if the file does not say
    std::vector<ImportedRound> rounds;
};

inline constexpr qint64 importSizeLimit = 32LL * 1024 * 1024;

/// Whether the start of a file or of pasted text is that of a TETR.IO or Jstris replay.
bool looksLikeImport(const QByteArray& bytes);

/// Fails only if the file as a whole is unreadable; each game has a result of its own.
Result<ImportedFile> readImport(const QByteArray& bytes);

} // namespace luofang
