#pragma once

#include "ui/kit/theme.h"
#include "well_geometry.h"

#include <QImage>

#include <map>

namespace luofang {

/// Which of a cell's neighbours on the screen belong to the same piece.
struct Joins {
    enum Way : std::uint8_t { Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft };
    static constexpr std::array<Point, 8> ways{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

    std::uint8_t bits = 0;

    static Joins among(std::span<const Point> cells, Point cell, bool sideways = false);
    /// A board keeps only colours, so cells of one colour join, and garbage along its row.
    static Joins on(const Board& board, Point cell, bool sideways);

    [[nodiscard]] bool has(int way) const { return (bits >> way % 8 & 1U) != 0; }
    [[nodiscard]] bool turnsInAt(Way corner) const
    {
        return has(corner - 1) && has(corner + 1) && !has(corner);
    }
    friend bool operator==(const Joins&, const Joins&) = default;

private:
    static Joins of(Point cell, bool sideways, const auto& belongs)
    {
        Joins joins;
        // A corner counts only between two joined sides, which leaves 47 shapes.
        for (const Way way : {Up, Right, Down, Left, UpRight, DownRight, DownLeft, UpLeft}) {
            const auto [x, y] = ways[way];
            if ((way % 2 == 0 || joins.turnsInAt(way)) &&
                belongs(cell + (sideways ? Point{y, x} : Point{x, -y})))
                joins.bits |= 1U << way;
        }
        return joins;
    }
};

/// The pictures of single cells at one size, in device pixels. Each is painted when first needed.
class Tiles {
public:
    struct Style {
        ThemeId theme = ThemeId::Ink;
        int size = 1;
        bool patterns = false;
        bool grid = false;
        int ghostStrength = 100;
        bool sideways = false;
        qint64 skin = 0; ///< see `Skin::tilesKey`

        /// In the current theme and skin.
        static Style of(const Look& look, int size);
        friend bool operator==(const Style&, const Style&) = default;
    };

    enum class Kind : std::uint8_t {
        Block,  ///< with a clear background
        Ghost,  ///< likewise
        InWell, ///< opaque, on the well's background; also of an empty cell
    };

    void setStyle(const Style& style);
    [[nodiscard]] const Style& style() const { return m_style; }
    const QImage& picture(Kind kind, Cell cell, Joins joins = {});
    /// Draws those of the cells that the well shows, as one piece.
    void draw(QPainter& painter, const WellGeometry& geometry, std::span<const Point> cells,
              Cell cell, Kind kind = Kind::Block);

private:
    Style m_style;
    std::map<std::tuple<Kind, Cell, std::uint8_t>, QImage> m_pictures;
};

/// Makes the painter's units device pixels, so that tiles meet without seams at any scale factor.
void useDevicePixels(QPainter& painter);
/// The part of a widget that covers these of its device pixels.
QRect areaOfPixels(const QWidget& widget, const QRect& pixels);

} // namespace luofang
