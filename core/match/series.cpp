#include "series.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace luofang {

std::optional<Seat> Series::champion() const
{
    const auto leader = std::ranges::max_element(wins);
    if (roundsToWin == 0 || leader == wins.end() || *leader < roundsToWin)
        return std::nullopt;
    return static_cast<Seat>(leader - wins.begin());
}

int Series::rounds() const
{
    return std::accumulate(wins.begin(), wins.end(), draws);
}

double Series::score(Seat side) const
{
    return (wins[side] + draws / static_cast<double>(wins.size())) / rounds();
}

std::array<double, 2> Series::interval(Seat side) const
{
    constexpr double z = 1.959964;
    const double p = score(side);
    const double spread = z * z / rounds();
    const double centre = (p + spread / 2) / (1 + spread);
    const double half = std::sqrt(spread * (p * (1 - p) + spread / 4)) / (1 + spread);
    return {std::max(centre - half, 0.0), std::min(centre + half, 1.0)};
}

} // namespace luofang
