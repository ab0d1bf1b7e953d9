#pragma once

#include "migration.h"

namespace luofang {

class HistoryDatabase;

/// The tables of the history, version by version. A new file takes every step. So does one that
/// has lost its version by being dumped and restored, so a step must do no harm a second time.
/// Reading takes none: listing the scores leaves the file as it is.
const Migrations<HistoryDatabase>& historyMigrations();

} // namespace luofang
