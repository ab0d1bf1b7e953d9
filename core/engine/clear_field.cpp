#include "clear_field.h"

namespace luofang {

std::vector<int> clearHeights(const Rules& rules, const ClearProblem& problem, int pieces)
{
    std::vector<int> heights;
    const int most = std::min({problem.lines, ClearProblem::maxLines, rules.field.height});
    for (int lines = problem.board.stackHeight(); lines <= most; ++lines) {
        const int gaps = lines * rules.field.width - problem.board.filledCount();
        if (gaps != 0 && gaps % 4 == 0 && gaps / 4 <= pieces)
            heights.push_back(lines);
    }
    return heights;
}

ClearStep clearStepOn(const RotationSystem& system, PieceType type, const Cells& cells,
                      bool afterHold)
{
    for (const Rotation rotation : allRotations) {
        const Point first = system.shape(type, rotation).front();
        const Piece piece{type, rotation, cells.front() + Point{-first.x, -first.y}};
        if (system.cells(piece) == cells)
            return {piece, cells, afterHold};
    }
    return {{.type = type}, cells, afterHold};
}

bool ClearStock::canBalance(int surplus, int needed)
{
    const auto balances = [&] {
        const int hooks = have[indexOf(PieceType::J)] + have[indexOf(PieceType::L)];
        const int tees = have[indexOf(PieceType::T)];
        return surplus <= hooks + tees + 2 * have[indexOf(PieceType::I)] &&
               (tees > 0 || (surplus + hooks) % 2 == 0);
    };
    if (count <= needed)
        return count == needed && balances();
    // One piece is left over, and it may be any.
    return std::ranges::any_of(allPieceTypes, [&](PieceType spare) {
        int& stock = have[indexOf(spare)];
        const bool works = stock-- > 0 && balances();
        ++stock;
        return works;
    });
}

} // namespace luofang
