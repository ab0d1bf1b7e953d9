#pragma once

#include "core/rules/rules.h"

namespace luofang {

/// How healthy a stack is, from 1 (low, level and without holes) to 0 (at the top). It does not
/// depend on the engine's weights, so that it means the same in every mode.
double healthOf(const Board& board, const FieldSize& field, int incoming);

} // namespace luofang
