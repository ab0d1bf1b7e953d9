// Uses: STANDARD engine
// Times perft on an empty board with each instruction set that the processor has.
// Usage: perft_bench [QUEUE]

#include "core/engine/perft.h"

#include <chrono>
#include <cstdio>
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
        const auto start = std::chrono::steady_clock::now();
        const auto nodes =
            static_cast<double>(perft({}, queue, static_cast<VectorSet>(set)).back());
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
        std::printf("%-8s %.0f nodes in %.2f s: %.0f M nodes/s\n", names[set], nodes, time.count(),
                    nodes / time.count() / 1e6);
    }
}
