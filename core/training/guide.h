#pragma once

#include "core/field/board.h"

#include <optional>
#include <vector>

namespace luofang {

/// A line of play to be shown one piece at a time, for as long as the player follows it.
class Guide {
public:
    struct Step {
        Board before;
        PieceType type = PieceType::I;
        Cells cells{};
    };

    explicit Guide(const Board& start = {}) : m_end(start) {}

    /// The cells are on the board as the earlier steps leave it.
    void add(PieceType type, const Cells& cells);

    [[nodiscard]] int size() const { return static_cast<int>(m_steps.size()); }
    /// What comes after `placed` pieces. Nothing at the end, or if the board is off the line.
    [[nodiscard]] std::optional<Step> next(int placed, const Board& board) const;

private:
    std::vector<Step> m_steps;
    Board m_end;
};

} // namespace luofang
