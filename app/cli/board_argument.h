#pragma once

#include "app/options/arguments.h"
#include "core/rules/rules.h"

namespace luofang {

/// Declares `--board`.
void addBoardOption(Arguments& arguments);

struct GivenBoard {
    Board board;
    std::optional<int> lines; ///< to clear, which solution-finder's field text begins with
};

/// What `--board` gives as rows, as a fumen or as a file holding either; empty without it.
GivenBoard givenBoard(const Arguments& arguments, const FieldSize& size = {});
Board boardArgument(const Arguments& arguments, const FieldSize& size = {});

} // namespace luofang
