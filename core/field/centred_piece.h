#pragma once

#include "piece.h"

namespace luofang {

/// A piece as fumen and the bot protocol spell it: by the cell that it turns about, in the states
/// of SRS. Several spellings may name the same cells.
struct CentredPiece {
    PieceType type = PieceType::I;
    Rotation rotation = Rotation::Spawn;
    Point centre;

    /// The piece on these cells, which must be of its shape; in `preferred` if that state fits.
    static CentredPiece covering(PieceType type, const Cells& cells,
                                 Rotation preferred = Rotation::Spawn);

    [[nodiscard]] Cells cells() const;

    friend bool operator==(const CentredPiece&, const CentredPiece&) = default;
};

} // namespace luofang
