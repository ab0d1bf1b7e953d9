#pragma once

#include "clear_training.h"
#include "core/store/kept_json.h"

#include <QDateTime>

namespace luofang {

/// How much of an opener is shown. Files keep these in this order.
enum class OpenerHelp : std::uint8_t { Fading, Outline, NextPiece, None };

/// How an attempt at an opener went.
struct OpenerAttempt {
    bool isBuilt = false;
    bool wasHelped = false; ///< by more than the skill earns
    int pieces = 0;
    Time took{};
    bool wasFromMemory = false; ///< nothing was shown at all
};

/// How well the player knows one opener.
struct OpenerRecord {
    /// Each success adds one, and a failure takes two. Help is less at each third.
    static constexpr int skillPerHelp = 3;
    static constexpr int fullSkill = 2 * skillPerHelp + 1;

    QString id;
    bool isMine = false; ///< from the first attempt on, unless the player says otherwise
    int attempts = 0;
    int successes = 0;
    int skill = 0;
    double pace = 0; ///< pieces a second, of late; 0 until it has been built
    double bestPace = 0;
    int passes = 0; ///< without help, each when it was due
    QDateTime due;  ///< not valid until it has been tried, which is due at once

    void add(const OpenerAttempt& attempt, const QDateTime& now);
    /// The help that the skill earns, and how strongly to draw it, from 0 to 1.
    [[nodiscard]] OpenerHelp help() const;
    [[nodiscard]] double helpStrength() const;
    [[nodiscard]] bool isLearnt() const;
    [[nodiscard]] bool isDue(const QDateTime& now) const;
};

/// What the trainers keep, as their file has it.
struct TrainingRecord {
    static constexpr qint64 sizeLimit = 1 << 20;

    std::vector<OpenerRecord> openers;
    OpenerHelp help = OpenerHelp::Fading;
    ClearCourse clearCourse = ClearCourse::First;
    std::array<int, allClearCourses.size()> clearStreaks{}; ///< the best, by course
    int bestCombo = 0;

    /// An empty one if there is none.
    [[nodiscard]] OpenerRecord opener(const QString& id) const;
    OpenerRecord& editOpener(const QString& id);
    /// The ids of those that are due, the weakest first.
    [[nodiscard]] QStringList
    dueOpeners(const QDateTime& now = QDateTime::currentDateTimeUtc()) const;
    /// Of those that the player has made theirs, likewise.
    [[nodiscard]] QStringList myOpeners() const;

    void describe(JsonFields& fields);
};

using TrainingLog = KeptJson<TrainingRecord>;

} // namespace luofang
