#pragma once

#include "core/formats/replay_file.h"

namespace luofang {

enum class GameId : qint64 { None };

/// The games that rank together.
struct Category {
    QString rulesDigest; ///< of the resolved rules
    QString mode;
    int day = 0; ///< YYYYMMDD for a daily game

    static Category of(const Setup& setup);
    static QDate dateOf(int day) { return {day / 10'000, day / 100 % 100, day % 100}; }
    friend bool operator==(const Category&, const Category&) = default;
};

/// What the history shows of a game. Of a match it describes the first seat.
struct GameRecord {
    GameId id = GameId::None;
    QDateTime playedAt;
    QString name;
    std::optional<QString> opponent;
    Category category;
    QString rules;                   ///< the rule set's id
    QString rulesName;               ///< empty for built-in rules
    Ranking ranking = Ranking::None; ///< the mode's
    bool ranked = false;
    bool assisted = false;
    std::optional<Outcome> outcome; ///< none: abandoned
    qint64 score = 0;
    int lines = 0;
    int level = 0;
    int lowestLevel = 0;
    int pieces = 0;
    int keys = 0;
    int attack = 0;
    Time time{};
    QString grade;
    decltype(Stats::splits) splits{};

    /// Plays the first seat through.
    static GameRecord of(const Replay& replay);

    [[nodiscard]] double piecesPerSecond() const;
    [[nodiscard]] double keysPerPiece() const;
    friend bool operator==(const GameRecord&, const GameRecord&) = default;
};

/// Whether a game of this setup can rank at all.
bool mayRank(const Setup& setup);

using GameRecords = std::vector<GameRecord>;

} // namespace luofang
