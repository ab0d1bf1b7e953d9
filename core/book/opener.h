#pragma once

#include "silhouette.h"

#include <string>
#include <vector>

namespace luofang {

/// One piece of an opener.
struct OpenerStep {
    /// With a spin if the piece must be spun in; any kind of spin will do.
    Placement placement;
    /// The rows that this very piece must complete. It then waits for all the others in them.
    RowSet clears = 0;

    /// Whether it covers the cells of that placement, with the same piece.
    [[nodiscard]] bool isAt(const Placement& other) const
    {
        return other.type == placement.type && other.cells == placement.cells;
    }
    /// Whether a placement is this step, spin and clear included, if it leaves those rows full.
    [[nodiscard]] bool isMadeBy(const Placement& made, RowSet full) const;
    /// The same step once the rows `full` are put back.
    [[nodiscard]] OpenerStep restored(RowSet full) const;
    [[nodiscard]] OpenerStep mirrored() const;
};

using OpenerSteps = std::vector<OpenerStep>;

/// One picture of an opener: about a bag's pieces, on what the stage before it left. They may come
/// in any order, and trade places as long as they fill the same cells.
struct OpenerStage {
    static constexpr int mostSteps = 10;

    Silhouette base;
    OpenerSteps steps;
    /// One way to go on from an opener that is complete without it.
    bool optional = false;

    [[nodiscard]] bool isFirst() const { return !base.firstCell(); }
    /// The base with all the pieces, before any row clears.
    [[nodiscard]] Silhouette built() const;
    /// The pieces in their colours on a grey base, before any row clears.
    [[nodiscard]] Board picture() const;
};

/// A known way to begin on an empty board. Its mirror image is the same opener.
struct Opener {
    std::string id;
    std::string name; ///< in English, like the summary
    std::string summary;
    std::string inventor; ///< empty if none is known
    std::string source;
    /// The piece in hold at the start, for an opener that follows a perfect clear.
    std::optional<PieceType> spare;
    /// It is built for a perfect clear, which follows its stages if the pieces allow.
    bool endsInClear = false;
    /// A stage follows each earlier one that leaves its base. The first is the usual beginning.
    std::vector<OpenerStage> stages;

    /// The indices of the stages that follow this one.
    [[nodiscard]] std::vector<int> stagesAfter(int stage) const;
    [[nodiscard]] Opener mirrored() const;
};

} // namespace luofang
