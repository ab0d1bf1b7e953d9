#pragma once

#include "opener.h"

namespace luofang {

/// An opener's stages, with what matching needs to know of each worked out once.
struct StageTree {
    struct Node {
        Silhouette base;
        std::vector<OpenerSteps> tilings;
        RowSet clears = 0;
        std::vector<int> next;
        bool optional = false;
        /// Nothing is built: each of its pieces clears rows.
        bool payOff = false;
    };

    explicit StageTree(const Opener& opener);

    /// Whether the opener makes this placement on this stack, in which no row is full.
    [[nodiscard]] bool makes(const Silhouette& stack, const Placement& placement) const;

    /// A root without pieces, which the first stages follow, and then the stages.
    std::vector<Node> nodes;
};

} // namespace luofang
