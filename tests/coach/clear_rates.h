#pragma once

// The two openings whose perfect-clear rates solution-finder publishes.

#include "core/engine/perfect_clear.h"
#include "core/formats/board_text.h"

namespace luofang::test {

struct PublishedRate {
    const char* board;
    const char* firstPieces;
    int solvable; ///< of the 840 queues
};

inline constexpr std::array publishedRates{
    PublishedRate{"XXXX____XX/XXXX___XXX/XXXX__XXXX/XXXX___XXX", "", 514},
    PublishedRate{"XX_____XXX/XXX____XXX/XXXX___XXX/XXX____XXX", "I", 711}};

/// The board with each of the 840 ways to go on with four different pieces.
inline std::vector<ClearProblem> problemsOf(const PublishedRate& rate)
{
    const Board board = *parseBoard(rate.board);
    std::vector<ClearProblem> problems;
    auto order = allPieceTypes;
    do {
        ClearProblem& problem = problems.emplace_back(ClearProblem{board});
        for (const char letter : std::string_view(rate.firstPieces))
            problem.queue.push_back(*pieceTypeOf(letter));
        problem.queue.insert(problem.queue.end(), order.begin(), order.begin() + 4);
        // Skips the other orders of the three unused pieces.
        std::reverse(order.begin() + 4, order.end());
    } while (std::next_permutation(order.begin(), order.end()));
    return problems;
}

} // namespace luofang::test
