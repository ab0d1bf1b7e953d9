#pragma once

#include "core/field/piece.h"

#include <QRect>

#include <span>

namespace luofang {

/// Where a well's cells lie in its widget, in device pixels. A cell is a whole number of them.
/// Above the well's rim, a few hidden rows show as open sky.
struct WellGeometry {
    enum class Walls : std::uint8_t {
        Thin,
        Thick, ///< a whole cell
        Frame, ///< a printed border, round the sky too
    };

    int columns = 10;
    int rows = 20;
    int skyRows = 0;
    bool sideways = false; ///< turned a quarter clockwise, so that the floor is at the left
    Walls walls = Walls::Thin;
    int cell = 1;

    /// The same well, with the largest cells that fit.
    [[nodiscard]] WellGeometry fitted(QSize space) const;

    [[nodiscard]] int wall() const;
    [[nodiscard]] int roof() const { return walls == Walls::Frame ? wall() : 0; }
    [[nodiscard]] QSize size() const;
    [[nodiscard]] bool shows(Point p) const
    {
        return p.x >= 0 && p.x < columns && p.y >= 0 && p.y < rows + skyRows;
    }

    /// A block of cells by its bottom left corner and its size. Fractions are fine.
    [[nodiscard]] QRect area(double x, double y, double width, double height) const;
    [[nodiscard]] QRect rectOf(Point p) const { return area(p.x, p.y, 1, 1); }
    [[nodiscard]] QRect boundsOf(std::span<const Point> cells) const;
    /// The cells below the rim.
    [[nodiscard]] QRect well() const { return area(0, 0, columns, rows); }
    [[nodiscard]] Point cellAt(QPointF position) const;

    friend bool operator==(const WellGeometry&, const WellGeometry&) = default;
};

} // namespace luofang
