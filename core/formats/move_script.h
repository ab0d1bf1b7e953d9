#pragma once

#include "core/base/result.h"
#include "core/match/match.h"

#include <QStringList>

namespace luofang {

/// The words for the keys, in the order of `Key`.
QStringList moveNames();

/// Plays moves written as words, from the match's present time: taps (`left right down cw ccw flip
/// hold hard`), presses and releases (`+left`, `-left`) and `wait:MS`. With a bad word it plays
/// none.
Status playMoves(Match& match, const QString& moves, SeatEvents* events = nullptr);

} // namespace luofang
