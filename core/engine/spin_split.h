#pragma once

#include "flood.h"

namespace luofang {

/// The resting positions in one column of a finished flood, by the spin with which they can be
/// reached. A position can be in several sets.
template <class Lane, int Bytes>
struct SpinSplit {
    using Word = typename Flood<Lane, Bytes>::Word;

    LUOFANG_KERNEL SpinSplit(const Flood<Lane, Bytes>& flood, int state, int x, const Word& resting)
        : plain(resting)
    {
        const auto& terrain = flood.terrain();
        const Geometry& geometry = terrain.geometry();
        const Word* fits = terrain.fits(state) + x;
        Word start{};
        flood.addStart(state, x, start);

        Word three{};
        Word front{};
        if (geometry.cornerSpins) {
            Word filled[4];
            unrolled<4>([&](int i) LUOFANG_KERNEL {
                terrain.look(x, geometry.shapes[state].spinCorners[i], filled[i]);
            });
            front = filled[0] & filled[1];
            three = resting & ((front & (filled[2] | filled[3])) |
                               (filled[2] & filled[3] & (filled[0] | filled[1])));
        }
        Word stuck{};
        if (geometry.stuckSpins)
            stuck = resting & ~(fits[-1] | fits[1] | *fits >> 1);

        // Only a turn leads to a stuck position, unless the piece starts there.
        if (anyBit(three | (stuck & start))) {
            Word turned{};
            Word kicked{};
            flood.findTurns(state, x, turned, kicked);
            turned = turned >> turnReach & *fits;
            kicked = kicked >> turnReach & *fits;
            full = three & (kicked | (turned & front));
            mini = three & turned & ~front;

            // Without a spin the piece gets here by a shift or a fall, or it starts here.
            const Word* reached = flood.reached(state) + x;
            const Word above = flood.isInstant() ? turned | kicked : *reached;
            Word slid = (above >> 1 | reached[-1] | reached[1] | start) & *fits;
            if (flood.isInstant())
                flood.fall(slid, *fits);
            plain &= ~three | slid;
            stuck &= ~start | turned | kicked;
        }
        plain &= ~stuck | start;
        mini |= stuck & ~full;
    }

    Word plain;
    Word mini{}; ///< a T with three corners filled but not both in front, or any piece stuck
    Word full{};
};

} // namespace luofang
