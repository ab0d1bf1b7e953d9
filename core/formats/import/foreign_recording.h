#pragma once

#include "core/game/recording.h"
#include "import_file.h"

namespace luofang {

/// Another program's game as a scripted one of ours, under the nearest of our rules. It fails if
/// that does not come to the same totals.
Result<Recording> recordingOf(const ForeignGame& game, ImportSource source);

/// As the `import` command prints it, and the id of such games' rules.
QString sourceId(ImportSource source);

} // namespace luofang
