#pragma once

#include "core/base/result.h"

namespace luofang {

/// Sets the damaged file aside and carries over every game that can be read. Returns what the
/// player must be told. The caller holds the folder's lock.
Result<QString> rescueHistory(const QString& path, const QString& cause);

} // namespace luofang
