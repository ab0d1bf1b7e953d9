#pragma once

#include "core/base/result.h"
#include "opener.h"

#include <QStringList>

namespace luofang {

/// Reads one picture, from its top row down: `_` is empty, `X` is the base, a capital is a piece,
/// and a small letter is the piece that clears the full rows it lies in. A small `t` is spun.
Result<OpenerStage> parseOpenerStage(const QStringList& rows,
                                     int mostSteps = OpenerStage::mostSteps);

/// Reads a file of openers, as docs/openers.md describes it.
Result<std::vector<Opener>> parseOpeners(const QByteArray& json);

} // namespace luofang
