#pragma once

#include "core/base/result.h"
#include "effect_mixer.h"

#include <QCoreApplication>
#include <QStringList>

namespace luofang {

/// The sounds and the music in a skin's folder. Reading them takes long, and is for a worker
/// thread.
class SoundSkin {
    Q_DECLARE_TR_FUNCTIONS(SoundSkin)

public:
    static constexpr int longestEffectSeconds = 10;
    static constexpr qint64 largestEffect = 32LL << 20;
    static constexpr qint64 largestTrack = 1LL << 30;
    static constexpr int mostFiles = 500; ///< in each of the two folders

    /// Keeps whatever can be played, and notes a fault for each of the other files.
    static SoundSkin load(const QString& folder);
    static Result<std::unique_ptr<SoundReader>> open(const QString& path, qint64 limit);
    /// Of the file that replaces an effect, without its ending.
    static QString nameOf(Sound sound);

    /// The first few faults, a line each. Empty if there is none.
    [[nodiscard]] QString faultMessage() const;

    SoundClips clips;
    QStringList tracks; ///< paths, in the order in which they play

private:
    QStringList filesIn(const QString& folder, const QString& name);
    Status addEffect(const QString& path);
    Status addTrack(const QString& path);
    static Error cannotPlay(const QString& path, const QString& cause);

    QStringList m_faults;
    bool m_hasUnknownName = false;
};

} // namespace luofang
