#pragma once

#include "core/base/result.h"
#include "settings.h"

namespace luofang {

inline constexpr qint64 settingsFileLimit = 256 * 1024LL;

/// Reads every sound field into `settings`, and reports the first that is not. Of a newer file it
/// reads nothing.
Status parseSettings(const QByteArray& bytes, Settings& settings);
QByteArray formatSettings(const Settings& settings);

/// `theirs`, with each single change that led from `base` to `ours`.
Settings mergedSettings(const Settings& base, const Settings& ours, const Settings& theirs);

} // namespace luofang
