#pragma once

#include "review_file.h"

namespace luofang {

/// Whose games are wanted. Names match in any letter case.
struct Who {
    // Together with the games played here without a name, these are the player's own.
    QString playerName;
    QStringList onlineNames;
    /// In place of the player's own games.
    std::optional<QString> name;

    friend bool operator==(const Who&, const Who&) = default;
};

/// One person's games in the history, with the sums of those that have been reviewed. Games with a
/// hint are left out.
struct Roster {
    struct Entry {
        StoredSeat seat;
        QString mode;
        std::optional<GameSums> sums; ///< none while it waits for its review
    };
    struct Name {
        QString name;
        int games = 0;
    };

    /// None for the player's own. If they have no games, it is the history's commonest name.
    std::optional<QString> name;
    std::vector<Entry> games; ///< oldest first
    std::vector<Name> names;  ///< all that the history has, the commonest first
    bool hasOwnGames = false;

    /// It also forgets the reviews of games that have been deleted.
    static Result<Roster> read(const DatabaseFile& history, const ReviewFile& reviews,
                               const Who& who);

    [[nodiscard]] int waiting() const;
};

/// The bytes of a game's replay; empty if it has none any more.
Result<QByteArray> replayBytes(const DatabaseFile& history, GameId game);

} // namespace luofang
