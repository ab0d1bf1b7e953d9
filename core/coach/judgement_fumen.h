#pragma once

#include "core/base/result.h"
#include "judgement.h"

namespace luofang {

/// A fumen of the played move with its grade and reason, then of the engine's line, a piece a page.
Result<QString> fumenOfJudgement(const Board& board, const Judgement& judgement);

} // namespace luofang
