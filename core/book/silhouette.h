#pragma once

#include "core/engine/placement.h"

namespace luofang {

/// The filled cells of a well 10 wide, without their colours. Full rows stay where they are, so a
/// piece has the same cells in it whether it is placed before a clear or after.
class Silhouette {
public:
    static constexpr int width = 10;
    static constexpr int height = 40;

    Silhouette() = default;
    /// The rows of a board from `firstRow` upwards.
    explicit Silhouette(const Board& board, int firstRow = 0);

    [[nodiscard]] static bool contains(Point p)
    {
        return p.x >= 0 && p.x < width && p.y >= 0 && p.y < height;
    }
    [[nodiscard]] bool has(Point p) const { return contains(p) && (m_rows[p.y] >> p.x & 1U) != 0; }
    /// How many of these cells are filled.
    [[nodiscard]] int count(const Cells& cells) const;
    [[nodiscard]] bool covers(const Silhouette& other) const;
    /// The lowest cell of the leftmost column that has one.
    [[nodiscard]] std::optional<Point> firstCell() const;
    [[nodiscard]] RowSet fullRows() const;

    /// What the well looks like once the full rows have cleared.
    [[nodiscard]] Silhouette cleared() const;
    /// The reverse: full rows are put back in these places.
    [[nodiscard]] Silhouette restored(RowSet full) const;
    [[nodiscard]] Silhouette mirrored() const;
    [[nodiscard]] Board board() const;

    /// Cells must be inside the well, here and in `remove`.
    void add(Point cell) { m_rows[cell.y] |= 1U << cell.x; }
    void add(const Cells& cells);
    void remove(const Cells& cells);

    friend bool operator==(const Silhouette&, const Silhouette&) = default;

private:
    static constexpr std::uint16_t fullRow = (1U << width) - 1;

    std::array<std::uint16_t, height> m_rows{};
};

/// Where some rows, or a placement, of a cleared well are once the rows `full` are put back.
RowSet restoredRows(RowSet rows, RowSet full);
Placement restored(Placement placement, RowSet full);
/// Where a placement is once the rows `full` have cleared. None of its cells may be in them.
Placement lowered(Placement placement, RowSet full);

/// In a well 10 wide.
Placement mirrored(const Placement& placement);

} // namespace luofang
