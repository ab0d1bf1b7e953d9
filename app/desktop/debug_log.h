#pragma once

namespace luofang {

class Navigator;

/// From now on, writes the solo game's board to standard error after each step.
void logBoards(Navigator& navigator);

} // namespace luofang
