#pragma once

#include "core/base/result.h"
#include "core/game/recording.h"
#include "core/match/series.h"

#include <QDateTime>

namespace luofang {

/// The content of an `.lfr` file: the boards of one game. A saved game is an unfinished one.
struct Replay {
    struct Player {
        QString name;
        Recording recording;
        Role role;

        friend bool operator==(const Player&, const Player&) = default;
    };

    std::vector<Player> players; ///< by seat
    QDateTime playedAt;
    std::optional<Series> series; ///< as it stood before this round

    [[nodiscard]] std::vector<Recording> recordings() const;
    /// Whether it is another program's game from end to end.
    [[nodiscard]] bool isImported() const
    {
        return players.front().recording.setup.mode.scripted && !series;
    }

    static constexpr qint64 sizeLimit = 32LL * 1024 * 1024;
    static constexpr int nameLimit = 64;
    friend bool operator==(const Replay&, const Replay&) = default;
};

/// Whether the first seat of a replay is the player who sits here.
enum class Whose : std::uint8_t { Own, Others };

bool looksLikeReplay(const QByteArray& bytes);
QByteArray encodeReplay(const Replay& replay);
/// Checks the file's form and limits, then plays each board through to check its checksum.
Result<Replay> decodeReplay(const QByteArray& bytes);

Result<Replay> loadReplay(const QString& path);
Status saveReplay(const QString& path, const Replay& replay);

} // namespace luofang
