#pragma once

#include "core/store/game_record.h"

#include <QDate>

#include <set>

namespace luofang {

/// Where the player stands, for the start page and the calendar.
struct PlayerStanding {
    int games = 0;
    std::optional<GameRecord> best; ///< in the chosen game
    std::set<QDate> dailies;        ///< the days whose Daily was finished, under any rules
    int lessonsDone = 0;            ///< of the tutorial
    int lessons = 0;
    int drillsDue = 0;

    /// Reads the player's files, and changes none. What cannot be read counts as empty.
    static PlayerStanding read(const Setup& chosen);

    /// The days in a row up to today, or up to yesterday while today's game is still to be played.
    [[nodiscard]] int streak(QDate today) const;
    [[nodiscard]] bool isNewcomer() const { return lessonsDone < lessons && games < 3; }
};

} // namespace luofang
