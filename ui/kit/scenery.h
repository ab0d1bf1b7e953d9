#pragma once

// What a landscape shows, whatever its size and colours.

#include "core/game/recording.h"

#include <vector>

namespace luofang {

/// The heights of a stack's columns.
using Skyline = std::vector<int>;

struct Mountain {
    static constexpr int tiers = 4;

    double place = 0.5; ///< of its summit, as a share of the picture's width
    double rise = 0.5;  ///< the same of its height
    int tier = 0;       ///< from the farthest to the nearest
    Skyline skyline;    ///< the shape of its summit

    friend bool operator==(const Mountain&, const Mountain&) = default;
};

/// What a game has painted so far: its skyline at every ten lines, and its perfect clears.
class Landscape {
public:
    /// Of a whole game, with the stack that it ended on.
    static Landscape of(const Recording& recording);

    /// Call it as the game moves, forwards or back. Says whether anything changed.
    bool follow(const Game& game);
    /// The same landscape with this game's stack as its last mountain.
    [[nodiscard]] Landscape endingWith(const Game& game) const;

    [[nodiscard]] const std::vector<Skyline>& skylines() const { return m_skylines; }
    [[nodiscard]] int perfectClears() const { return m_perfectClears; }

private:
    std::vector<Skyline> m_skylines;
    int m_perfectClears = 0;
};

struct Scenery {
    std::vector<Mountain> mountains;
    /// Where the sun or the moon stands, as shares of the width and the height from the top left.
    std::optional<std::pair<double, double>> sun;
    int birds = 0;
    double water = 0;       ///< the share of the height that a river takes up
    bool isGilded = false;  ///< with gold on its ridges, for a perfect clear
    bool isFestive = false; ///< the moment of that clear
    bool hasWell = false;   ///< a game stands before it
    double mist = 0;        ///< from 0 to 1: how far its middle fades, so that figures can be read
    double strength = 1;    ///< of all its pigments

    /// Low and pale, for pages of text.
    static Scenery quiet();
    static Scenery title();
    /// Two banks of a river, for a match.
    static Scenery banks();
    /// Behind a well.
    static Scenery behindWell(const Landscape& landscape);
    /// From left to right, with an empty sky at the right for the inscription.
    static Scenery unrolled(const Landscape& landscape);

    friend bool operator==(const Scenery&, const Scenery&) = default;
};

} // namespace luofang
