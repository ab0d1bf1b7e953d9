#pragma once

#include "construction.h"

#include <span>

namespace luofang {

/// Which queues allow the first stage of an opener, with hold and under plain SRS. The piece that
/// is left in hold at the end of a queue can be played too.
class FirstBag {
public:
    explicit FirstBag(const Opener& opener);

    /// Whether some form of it, or a mirror image, can be built from these pieces. Hold starts
    /// empty, so an opener's spare piece is the first of the queue.
    bool allows(std::span<const PieceType> queue);
    /// The share of all 5040 bags that allow it, after its spare piece if it has one.
    double chance();

private:
    std::vector<Construction> m_forms;
    std::optional<PieceType> m_spare;
};

} // namespace luofang
