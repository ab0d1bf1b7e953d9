#pragma once

// Reviews as the bytes that are stored: a flat CBOR array of their fields, in order. A change to
// that order takes a new version of the file.

#include "game_sums.h"

#include <QByteArray>

namespace luofang {

QByteArray packMoves(std::span<const ReviewedMove> moves);
QByteArray packSums(const GameSums& sums);

/// Nothing if the bytes are damaged.
std::optional<std::vector<ReviewedMove>> unpackMoves(const QByteArray& bytes);
std::optional<GameSums> unpackSums(const QByteArray& bytes);

} // namespace luofang
