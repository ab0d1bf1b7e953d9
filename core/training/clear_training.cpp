#include "clear_training.h"

#include "coming_pieces.h"

namespace luofang {

Setup clearDeal(ClearCourse course, const Setup& setup, const std::atomic<bool>* cancelled)
{
    Setup start = setup;
    if (course == ClearCourse::Second) {
        // A first clear takes ten pieces, and has nearly always put another in hold.
        constexpr int taken = 10;
        Randomizer bags(setup.rules.randomizer, setup.seed, setup.revision);
        for (int i = 0; i < taken; ++i)
            bags.draw();
        start.position = {.hold = bags.draw(), .draws = taken + 1};
    }
    return clearableDeal(start, cancelled);
}

Setup clearableDeal(Setup setup, const std::atomic<bool>* cancelled)
{
    constexpr int mostDeals = 100;
    Random seeds(setup.seed);
    for (int deals = 0; deals < mostDeals; ++deals) {
        const ClearProblem problem = ClearProblem::ahead(Game(setup), trainedClearLines);
        if (findPerfectClear(setup.rules, problem, cancelled) ||
            (cancelled != nullptr && *cancelled))
            break;
        const std::uint64_t seed = seeds.next();
        setup.position = redealt(setup, seed);
        setup.seed = seed;
    }
    return setup;
}

std::optional<LostClear> whereClearWasLost(const Rules& rules,
                                           std::span<const ClearProblem> positions,
                                           const std::atomic<bool>* cancelled)
{
    // From the end, where the searches are short.
    for (int move = static_cast<int>(positions.size()) - 1; move >= 0; --move) {
        if (auto steps = findPerfectClear(rules, positions[move], cancelled))
            return LostClear{move, std::move(*steps)};
    }
    return std::nullopt;
}

} // namespace luofang
