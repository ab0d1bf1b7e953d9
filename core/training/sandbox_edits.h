#pragma once

// Edits of a sandbox's pieces and garbage. Each can be undone, and keeps the bags whole.

#include "sandbox.h"

namespace luofang {

void mirror(Sandbox& sandbox);

void setQueue(Sandbox& sandbox, const std::vector<PieceType>& queue);
/// Takes letters or a pattern, of which it deals one queue now and another for each new bag.
Status setQueue(Sandbox& sandbox, const QString& text);
/// Goes back to the start of the run, and deals other pieces.
void dealNewBag(Sandbox& sandbox);

/// Rows with one hole. Those that would push the stack out of the well are left out.
void raiseGarbage(Sandbox& sandbox, int rows, int hole);
void queueGarbage(Sandbox& sandbox, int rows, int hole);
void dropWaitingGarbage(Sandbox& sandbox);

} // namespace luofang
