#pragma once

#include "opener.h"

namespace luofang {

/// How many there are of each piece.
using PieceCounts = std::array<int, pieceTypeCount>;

/// Every way to fill exactly these cells with these pieces, whether or not it can be built.
std::vector<OpenerSteps> tilingsOf(const Silhouette& cells, const PieceCounts& pieces);

/// The stage's own steps, and then every other way to fill their cells with the same pieces. The
/// pieces that clear rows stay where they are.
std::vector<OpenerSteps> tilingsOf(const OpenerStage& stage);

} // namespace luofang
