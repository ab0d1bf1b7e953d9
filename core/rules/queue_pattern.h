#pragma once

#include "randomizer.h"

#include <functional>
#include <span>
#include <vector>

namespace luofang {

/// Many queues at once, as solution-finder writes them: `T,*p4`.
struct QueuePattern {
    /// So many different pieces of a set, in any order.
    struct Part {
        PieceSet pieces = everyPiece;
        int count = 1;

        friend bool operator==(const Part&, const Part&) = default;
    };
    using Visit = std::function<bool(std::span<const PieceType>)>;

    std::vector<Part> parts;

    [[nodiscard]] int length() const;
    /// How many queues it spells. That is exact up to 2^53, and may be infinite.
    [[nodiscard]] double count() const;
    /// The beginnings of its queues, each of which as many of them share.
    [[nodiscard]] QueuePattern first(int pieces) const;
    /// One of its queues, each as likely as any other.
    [[nodiscard]] std::vector<PieceType> draw(Random& random) const;
    /// Calls `visit` with each queue, until that returns false.
    void forEach(const Visit& visit) const;

    friend bool operator==(const QueuePattern&, const QueuePattern&) = default;
};

} // namespace luofang
