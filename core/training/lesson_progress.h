#pragma once

#include "core/store/json_store.h"
#include "core/store/user_files.h"

#include <QStringList>

namespace luofang {

/// What the player has achieved in the lessons, and its file. Progress only grows: saving merges it
/// with the file under a lock, so two running copies keep each other's. What cannot be saved is
/// still kept in memory.
class LessonProgress {
public:
    /// Touches no file.
    explicit LessonProgress(QString path = lessonsPath());

    /// A missing file is no error, and a damaged one is set aside.
    Status load();
    /// The same, but a damaged one is an error and stays as it is.
    Status peek();
    Status markSolved(const QString& id);
    /// Keeps it if it is the longest.
    Status noteFinesseStreak(int streak);

    [[nodiscard]] bool isSolved(const QString& id) const { return m_solved.contains(id); }
    [[nodiscard]] int bestFinesseStreak() const { return m_finesseStreak; }
    /// What the player should be told, once: that a damaged file was set aside. Else empty.
    QString takeNotice() { return m_file.takeNotice(); }

private:
    Status merge(const QByteArray& bytes);
    Status save();

    JsonStore m_file;
    QStringList m_solved;
    int m_finesseStreak = 0;
};

} // namespace luofang
