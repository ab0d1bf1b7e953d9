#pragma once

// Making the history's file: a first one, or one in place of a damaged one. The caller holds the
// folder's lock. The file appears in one step, so a kill leaves what was there before.

#include "core/base/result.h"

namespace luofang {

Status createHistory(const QString& path);

/// Sets the damaged file aside and carries over every game that can be read. Returns what the
/// player must be told.
Result<QString> rescueHistory(const QString& path, const QString& cause);

} // namespace luofang
