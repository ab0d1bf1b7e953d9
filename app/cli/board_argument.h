#pragma once

#include "arguments.h"
#include "rules.h"

namespace luofang {

/// Declares `--board`.
void addBoardOption(Arguments& arguments);

/// The board that `--board` gives as rows, as a fumen or as a file holding either; empty without
/// it.
Board boardArgument(const Arguments& arguments, const FieldSize& size = {});

} // namespace luofang
