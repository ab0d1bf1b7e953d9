// Uses: STANDARD engine
// The processor time of perft on an empty board, with each instruction set that there is, or one.
// Usage: perft_bench [QUEUE [baseline|AVX2|AVX-512]]

#include "core/engine/perft.h"

#include <cstdio>
#include <ctime>
#include <string_view>

using namespace luofang;

int main(int argc, char** argv)
{
    std::vector<PieceType> queue;
    for (const char letter : std::string_view(argc > 1 ? argv[1] : "IOLJSZT")) {
        if (const auto type = pieceTypeOf(letter))
            queue.push_back(*type);
    }
    if (queue.empty()) {
        std::fputs("The queue needs a piece out of IJLOSTZ.\n", stderr);
        return 2;
    }
    constexpr std::array names{"baseline", "AVX2", "AVX-512"};
    for (int set = static_cast<int>(widestVectors()); set >= 0; --set) {
        if (argc > 2 && std::string_view(argv[2]) != names[set])
            continue;
        const std::clock_t start = std::clock();
        const auto nodes =
            static_cast<double>(perft({}, queue, static_cast<VectorSet>(set)).back());
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        std::printf("%-8s %.0f nodes in %.2f s: %.0f M nodes/s\n", names[set], nodes, seconds,
                    nodes / seconds / 1e6);
    }
}
