// Uses: STANDARD engine
// The search's speed with each evaluator, and the most memory that it takes.

#include "core/engine/search.h"

#include <cstdio>
#include <ctime>

#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

using namespace luofang;

namespace {

void measure(const char* name, const Situation& situation)
{
    const std::clock_t start = std::clock();
    const auto nodes = static_cast<double>(search(situation, {}).nodes);
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::printf("%-22s %.0f nodes, %.2f M nodes/s", name, nodes, nodes / seconds / 1e6);
#if __has_include(<sys/resource.h>)
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf(", peak so far %ld MiB", usage.ru_maxrss / 1024);
#endif
    std::puts("");
}

} // namespace

int main()
{
    using enum PieceType;
    Situation situation{.queue = {S, Z, L, T, O, J}, .hold = I};
    measure("network", situation);
    situation.aim = Aim::Speed;
    measure("features", situation);

    // Few moves from each position make for the most positions kept.
    situation.rules.field.width = 4;
    situation.board = situation.rules.field.emptyBoard();
    situation.queue.insert(situation.queue.end(), {I, O, S, Z, L, T, J, O, I, S});
    measure("4 wide, a long queue", situation);
}
