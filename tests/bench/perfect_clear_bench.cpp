// Uses: CORE coach formats
// Times the perfect-clear search on the two published sets, and from an empty board.

#include "core/engine/clear_census.h"
#include "core/engine/placements.h"
#include "core/formats/pattern_text.h"
#include "tests/coach/clear_rates.h"

#include <chrono>
#include <cstdio>

using namespace luofang;

namespace {

struct Solved {
    int count = 0;
    double seconds = 0;
    double slowest = 0;
};

Solved solveAll(const std::vector<ClearProblem>& problems)
{
    const Rules rules = plainSrsRules();
    Solved solved;
    for (const ClearProblem& problem : problems) {
        const auto start = std::chrono::steady_clock::now();
        solved.count += findPerfectClear(rules, problem) ? 1 : 0;
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
        solved.seconds += took.count();
        solved.slowest = std::max(solved.slowest, took.count());
    }
    return solved;
}

} // namespace

int main()
{
    bool met = true;
    for (const test::PublishedRate& rate : test::publishedRates) {
        const Solved solved = solveAll(test::problemsOf(rate));
        std::printf("%s: %d of 840 (published: %d) in %.3f s\n", rate.board, solved.count,
                    rate.solvable, solved.seconds);
        met = met && solved.count == rate.solvable && solved.seconds < 1;
    }

    for (const char* board : {"XXXX______/XXXX______/XXXX______/XXXX______",
                              "XX________/XXX_______/XXXXX___XX/XXXX______"}) {
        const auto start = std::chrono::steady_clock::now();
        const ClearCount count =
            countClears(plainSrsRules(), {*parseBoard(board)}, *parsePattern("*p7"));
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
        std::printf("%s, *p7: %d of 5040 in %.3f s\n", board, static_cast<int>(count.solved),
                    took.count());
        met = met && took.count() < 1;
    }

    constexpr int openings = 50;
    std::vector<ClearProblem> problems(openings);
    for (int seed = 0; seed < openings; ++seed) {
        Randomizer bag(RandomizerKind::Bag, seed);
        std::generate_n(std::back_inserter(problems[seed].queue), 11, [&] { return bag.draw(); });
    }
    const Solved solved = solveAll(problems);
    std::printf("empty board, 11 pieces: %d of %d, mean %.3f s, slowest %.3f s\n", solved.count,
                openings, solved.seconds / openings, solved.slowest);
    return met ? 0 : 1;
}
