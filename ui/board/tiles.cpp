#include "tiles.h"

#include "ui/kit/paper.h"
#include "ui/kit/skin.h"

#include <QPainter>
#include <QWidget>

#include <cmath>

namespace luofang {
namespace {

/// A mark of its own for each piece, within the square from (-1, -1) to (1, 1).
void paintPattern(QPainter& painter, Cell cell, const QRectF& face, const QColor& color)
{
    painter.save();
    painter.translate(face.center());
    painter.scale(face.width() * 0.24, face.height() * 0.24);
    painter.setPen(QPen(color, 0.48, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    switch (cell) {
    case Cell::I: painter.drawLine(QLineF(0, -1, 0, 1)); break;
    case Cell::J:
        painter.drawLines({QLineF(-1, -0.55, 1, -0.55), QLineF(-1, 0.55, 1, 0.55)});
        break;
    case Cell::L: painter.drawPolygon(QPolygonF{{0, -0.9}, {1, 0.8}, {-1, 0.8}}); break;
    case Cell::O: painter.drawEllipse(QPointF(), 0.9, 0.9); break;
    case Cell::S: painter.drawLine(QLineF(-0.9, 0.9, 0.9, -0.9)); break;
    case Cell::T: painter.drawLines({QLineF(-1, 0, 1, 0), QLineF(0, -1, 0, 1)}); break;
    case Cell::Z:
        painter.setBrush(color);
        painter.drawRect(QRectF(-0.45, -0.45, 0.9, 0.9));
        break;
    default: break;
    }
    painter.restore();
}

/// The part of a tile that its piece covers. It runs on past the sides that are joined.
struct Face {
    Face(int size, const Theme& theme, Joins joins) : size(size), joins(joins)
    {
        const int gap = std::max(1, size / (theme.id == ThemeId::Console ? 4 : 14));
        own = QRect(gap / 2, gap / 2, size - gap, size - gap);
        const auto beyond = [&](Joins::Way way) { return joins.has(way) ? size : 0; };
        joined = own.adjusted(-beyond(Joins::Left), -beyond(Joins::Up), beyond(Joins::Right),
                              beyond(Joins::Down));
    }

    /// Fills the face and draws a line along its inside, also round the corners that turn inwards.
    void paint(QPainter& painter, const QColor& fill, const QColor& line, int width,
               double radius) const
    {
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.setPen(QPen(line, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(fill);
        const double inset = width / 2.0;
        painter.drawRoundedRect(QRectF(joined).adjusted(inset, inset, -inset, -inset), radius,
                                radius);
        for (const Joins::Way corner :
             {Joins::UpRight, Joins::DownRight, Joins::DownLeft, Joins::UpLeft}) {
            if (!joins.turnsInAt(corner))
                continue;
            const Point way = Joins::ways[corner];
            const QRect notch(way.x < 0 ? own.left() - size : own.right() + 1,
                              way.y < 0 ? own.top() - size : own.bottom() + 1, size, size);
            painter.fillRect(notch.adjusted(-width, -width, width, width), line);
            painter.fillRect(notch, Qt::transparent);
        }
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }

    int size;
    Joins joins;
    QRect own;
    QRect joined;
};

/// The pigment pools darker along the edge, and the paper shows through it in flecks. Faint seams
/// keep the cells countable.
void paintPrint(QPainter& painter, const Face& face, const QColor& color, const Theme& theme)
{
    const int size = face.size;
    const int hair = std::max(1, size / 26);
    face.paint(painter, color, mixed(color, theme.isDay() ? Qt::black : Qt::white, 0.2), hair,
               size * 0.1);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    const QColor seam = withAlpha(theme.well, 0.2);
    if (face.joins.has(Joins::Left))
        painter.fillRect(0, 0, hair, size, seam);
    if (face.joins.has(Joins::Up))
        painter.fillRect(0, 0, size, hair, seam);
    painter.setBrushOrigin(37 * face.joins.bits + color.red(), 11 * face.joins.bits + color.blue());
    painter.fillRect(0, 0, size, size,
                     speckles(withAlpha(themeOf(ThemeId::Paper).well, theme.isDay() ? 0.55 : 0.4),
                              std::floor(size / 30.0)));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void paintSkinTile(QPainter& painter, const QImage& tile, int size)
{
    painter.drawImage(0, 0,
                      tile.scaled(size, size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

void paintBlock(QPainter& painter, Cell cell, Joins joins, const Tiles::Style& style)
{
    const Theme& theme = themeOf(style.theme);
    const QColor color = theme.colorOf(cell);
    const Face face(style.size, theme, joins);
    if (style.skin != 0)
        paintSkinTile(painter, Skin::current().tile(cell), style.size);
    else if (theme.isPainterly())
        paintPrint(painter, face, color, theme);
    else
        painter.fillRect(face.own, color);
    if (style.patterns) {
        const bool isDeep = theme.isPainterly() && qGray(color.rgb()) < 140;
        paintPattern(painter, cell, face.own, withAlpha(isDeep ? Qt::white : Qt::black, 0.8));
    }
}

void paintGhost(QPainter& painter, Cell cell, Joins joins, const Tiles::Style& style)
{
    const Theme& theme = themeOf(style.theme);
    const double strength = style.ghostStrength / 100.0;
    if (style.skin != 0) {
        painter.setOpacity(strength);
        paintSkinTile(painter, Skin::current().ghost(), style.size);
        return;
    }
    const QColor color = theme.colorOf(cell);
    const double wash = strength * strength * (theme.isPainterly() ? 0.5 : 0);
    const double line = strength * (theme.id == ThemeId::Console ? 1 : 1.67);
    Face(style.size, theme, joins)
        .paint(painter, withAlpha(color, wash), withAlpha(color, line),
               std::max(1, style.size / 15), theme.isPainterly() ? style.size * 0.08 : 0);
}

void paintGrid(QPainter& painter, const Tiles::Style& style)
{
    const Theme& theme = themeOf(style.theme);
    const int size = style.size;
    const int width = std::max(1, size / 32);
    if (theme.id == ThemeId::Console) {
        painter.fillRect(size / 2 - width, size / 2 - width, 2 * width, 2 * width, theme.grid);
        return;
    }
    if (style.sideways)
        painter.setTransform({0, 1, 1, 0, 0, 0});
    // Ruled paper has lines only between its columns, and ticks on them to count the rows by.
    const int tick = theme.isPainterly() ? size / 9 : size;
    painter.fillRect(size - width, 0, width, size, theme.grid);
    painter.fillRect(0, size - width, tick, width, theme.grid);
    painter.fillRect(size - tick - width, size - width, tick, width, theme.grid);
    painter.resetTransform();
}

} // namespace

Joins Joins::among(std::span<const Point> cells, Point cell, bool sideways)
{
    return of(cell, sideways, [&](Point other) { return std::ranges::count(cells, other) > 0; });
}

Joins Joins::on(const Board& board, Point cell, bool sideways)
{
    const Cell own = board.at(cell);
    return of(cell, sideways, [&](Point other) {
        return own != Cell::Empty && board.contains(other) && board.at(other) == own &&
               (own != Cell::Garbage || other.y == cell.y);
    });
}

Tiles::Style Tiles::Style::of(const Look& look, int size)
{
    return {currentTheme().id,
            size,
            look.patterns,
            look.grid,
            look.ghostStrength,
            look.sideways,
            Skin::current().tilesKey()};
}

void Tiles::setStyle(const Style& style)
{
    if (std::exchange(m_style, style) != style)
        m_pictures.clear();
}

const QImage& Tiles::picture(Kind kind, Cell cell, Joins joins)
{
    const Theme& theme = themeOf(m_style.theme);
    if (!theme.isPainterly() || m_style.skin != 0)
        joins = {};
    QImage& image = m_pictures[{kind, cell, joins.bits}];
    if (!image.isNull())
        return image;

    const bool opaque = kind == Kind::InWell;
    image = QImage(m_style.size, m_style.size,
                   opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    image.fill(opaque ? theme.well : QColor(Qt::transparent));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing, !opaque);
    if (kind == Kind::Ghost)
        paintGhost(painter, cell, joins, m_style);
    else if (cell == Cell::Empty && opaque && m_style.grid)
        paintGrid(painter, m_style);
    else if (cell != Cell::Empty && opaque)
        painter.drawImage(0, 0, picture(Kind::Block, cell, joins));
    else if (cell != Cell::Empty)
        paintBlock(painter, cell, joins, m_style);
    return image;
}

void Tiles::draw(QPainter& painter, const WellGeometry& geometry, std::span<const Point> cells,
                 Cell cell, Kind kind)
{
    for (const Point p : cells) {
        if (geometry.shows(p))
            painter.drawImage(geometry.rectOf(p).topLeft(),
                              picture(kind, cell, Joins::among(cells, p, geometry.sideways)));
    }
}

void useDevicePixels(QPainter& painter)
{
    const double scale = 1 / painter.device()->devicePixelRatio();
    painter.scale(scale, scale);
    // A widget may start between two device pixels.
    const QPointF origin = painter.deviceTransform().map(QPointF());
    painter.translate(QPointF(origin.toPoint()) - origin);
}

QRect areaOfPixels(const QWidget& widget, const QRect& pixels)
{
    const double ratio = widget.devicePixelRatio();
    const QRectF exact(QPointF(pixels.topLeft()) / ratio, QSizeF(pixels.size()) / ratio);
    return exact.toAlignedRect().marginsAdded(QMargins() + (ratio == 1 ? 0 : 1));
}

} // namespace luofang
