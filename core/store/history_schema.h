#pragma once

#include "database.h"

namespace luofang {

/// The tables of the history, version by version.
const Schema& historySchema();

} // namespace luofang
