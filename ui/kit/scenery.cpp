#include "scenery.h"

#include "paper.h"

#include <cmath>

namespace luofang {
namespace {

Skyline skylineOf(const Board& board)
{
    Skyline heights(board.width());
    for (int y = 0; y < board.stackHeight(); ++y) {
        for (int x = 0; x < board.width(); ++x)
            heights[x] = board.isFree({x, y}) ? heights[x] : y + 1;
    }
    return heights;
}

/// A mountain that no game made.
Mountain wildMountain(double place, double rise, int tier)
{
    Mountain mountain{place, rise, tier, Skyline(tier < 3 ? 7 : 10)};
    auto key = static_cast<std::uint32_t>(1000 * place + 7777 * tier);
    std::ranges::generate(mountain.skyline, [&] { return static_cast<int>(2.6 * scatter(++key)); });
    return mountain;
}

/// A higher stack makes a higher mountain, and so does a longer game.
double riseOf(const Skyline& skyline, int tier, int index)
{
    constexpr std::array least{0.46, 0.35, 0.24, 0.13};
    const double stack = std::min(std::ranges::max(skyline), 18) / 18.0;
    return least[tier] + (0.2 - 0.035 * tier) * stack + 0.008 * std::min(index, 12);
}

} // namespace

Landscape Landscape::of(const Recording& recording)
{
    Landscape landscape;
    Game game(recording.setup);
    const auto runTo = [&](Time time) {
        while (!game.isOver() && game.nextDeadline() <= time) {
            game.advanceTo(game.nextDeadline());
            landscape.follow(game);
        }
    };
    for (const Input& input : recording.inputs) {
        runTo(input.at);
        game.apply(input);
        landscape.follow(game);
    }
    runTo(recording.end);
    return game.isOver() ? landscape.endingWith(game) : landscape;
}

bool Landscape::follow(const Game& game)
{
    const Stats& stats = game.stats();
    const int ridges = stats.lines / Stats::linesPerSplit;
    if (ridges == std::ssize(m_skylines) && stats.perfectClears == m_perfectClears)
        return false;
    m_skylines.resize(ridges, skylineOf(game.board()));
    m_perfectClears = stats.perfectClears;
    return true;
}

Landscape Landscape::endingWith(const Game& game) const
{
    Landscape whole = *this;
    whole.m_skylines.push_back(skylineOf(game.board()));
    return whole;
}

Scenery Scenery::quiet()
{
    return {.mountains = {wildMountain(0.04, 0.4, 1), wildMountain(0.94, 0.46, 1),
                          wildMountain(0.2, 0.25, 2), wildMountain(0.8, 0.27, 2),
                          wildMountain(0.06, 0.15, 3), wildMountain(0.52, 0.09, 3),
                          wildMountain(0.97, 0.16, 3)},
            .mist = 0.6,
            .strength = 0.5};
}

Scenery Scenery::title()
{
    return {.mountains = {wildMountain(0.6, 0.6, 0), wildMountain(0.99, 0.47, 0),
                          wildMountain(0.76, 0.39, 0), wildMountain(0.53, 0.44, 1),
                          wildMountain(0.88, 0.36, 1), wildMountain(0.67, 0.33, 2),
                          wildMountain(0.36, 0.24, 2), wildMountain(0.04, 0.22, 2),
                          wildMountain(0.17, 0.14, 3), wildMountain(0.49, 0.17, 3),
                          wildMountain(0.95, 0.2, 3)},
            .sun = {{0.63, 0.27}},
            .birds = 4,
            .water = 0.22};
}

Scenery Scenery::banks()
{
    return {.mountains = {wildMountain(0.05, 0.44, 0), wildMountain(0.96, 0.45, 0),
                          wildMountain(0.16, 0.38, 1), wildMountain(0.86, 0.38, 1),
                          wildMountain(0.02, 0.32, 2), wildMountain(0.99, 0.3, 2),
                          wildMountain(0.12, 0.16, 3), wildMountain(0.3, 0.11, 3),
                          wildMountain(0.7, 0.11, 3), wildMountain(0.89, 0.17, 3)},
            .water = 0.42,
            .hasWell = true,
            .strength = 0.75};
}

Scenery Scenery::behindWell(const Landscape& landscape)
{
    constexpr int mostShown = 16;
    Scenery scenery{.mountains = {wildMountain(0.1, 0.43, 0), wildMountain(0.88, 0.47, 0),
                                  wildMountain(0.03, 0.24, 2), wildMountain(0.97, 0.27, 2),
                                  wildMountain(0.15, 0.12, 3), wildMountain(0.84, 0.1, 3)},
                    .water = 0.2,
                    .hasWell = true,
                    .mist = 0.72};
    const auto count = static_cast<int>(landscape.skylines().size());
    for (int index = std::max(0, count - mostShown); index < count; ++index) {
        // By turns on either side of the well, each where the last ones left room.
        constexpr std::array tiers{1, 1, 0, 0, 2, 2, 1, 0, 3, 3};
        const int pair = index / 2;
        const double outwards = 0.25 + 0.24 * std::fmod(0.55 + 0.618 * pair + 0.2 * (index % 2), 1);
        const int tier = tiers[index % tiers.size()];
        const Skyline& skyline = landscape.skylines()[index];
        scenery.mountains.push_back({0.5 + (index % 2 == 0 ? -outwards : outwards),
                                     riseOf(skyline, tier, index), tier, skyline});
    }
    if (landscape.perfectClears() > 0) {
        scenery.sun = {0.9, 0.15};
        scenery.birds = std::min(landscape.perfectClears() - 1, 7);
        scenery.isGilded = true;
    }
    return scenery;
}

Scenery Scenery::unrolled(const Landscape& landscape)
{
    constexpr int mostShown = 18;
    const auto all = static_cast<int>(landscape.skylines().size());
    const int count = std::min(all, mostShown);
    Scenery scenery{.mountains = {wildMountain(0.02, 0.17, 3), wildMountain(0.5, 0.12, 3),
                                  wildMountain(0.42, 0.4, 0), wildMountain(0.08, 0.46, 0)},
                    .sun = {{0.16, 0.17}},
                    .birds = std::min(2 + landscape.perfectClears(), 7),
                    .water = 0.3,
                    .isGilded = landscape.perfectClears() > 0};
    for (int index = 0; index < count; ++index) {
        constexpr std::array tiers{1, 2, 0, 1, 3, 2, 0};
        const int tier = tiers[index % tiers.size()];
        const Skyline& skyline = landscape.skylines()[(index + 1) * all / count - 1];
        scenery.mountains.push_back(
            {0.02 + 0.55 * (index + 0.5) / count, 1.42 * riseOf(skyline, tier, 0), tier, skyline});
    }
    return scenery;
}

} // namespace luofang
