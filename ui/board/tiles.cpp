#include "tiles.h"

#include <QPainter>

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

QRectF faceOf(int size, const Theme& theme)
{
    const int gap = std::max(1, size / (theme.id == ThemeId::Console ? 4 : 16));
    return QRect(gap / 2, gap / 2, size - gap, size - gap);
}

void paintBlock(QPainter& painter, Cell cell, const Tiles::Style& style)
{
    const Theme& theme = themeOf(style.theme);
    const QColor color = theme.colorOf(cell);
    const QRectF face = faceOf(style.size, theme);
    if (theme.isPainterly()) {
        // A glazed tile: the pigment pools darker at the lower rim, and catches light at the top.
        const double size = style.size;
        const double radius = size * 0.13;
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixed(color, Qt::black, 0.26));
        painter.drawRoundedRect(face, radius, radius);
        QLinearGradient glaze(face.topLeft(), face.bottomLeft());
        glaze.setStops({{0, mixed(color, Qt::white, 0.34)},
                        {0.1, mixed(color, Qt::white, 0.12)},
                        {1, mixed(color, Qt::black, 0.05)}});
        painter.setBrush(glaze);
        painter.drawRoundedRect(face.adjusted(0, 0, 0, -size * 0.075), radius, radius);
    } else {
        painter.fillRect(face, color);
    }
    if (style.patterns) {
        const bool isDeep = theme.isPainterly() && qGray(color.rgb()) < 135;
        paintPattern(painter, cell, face, withAlpha(isDeep ? Qt::white : Qt::black, 0.72));
    }
}

void paintGhost(QPainter& painter, Cell cell, const Tiles::Style& style)
{
    const Theme& theme = themeOf(style.theme);
    const double width = std::max(1, style.size / 15);
    const double radius = theme.isPainterly() ? style.size * 0.11 : 0;
    const QColor color = theme.colorOf(cell);
    painter.setPen(QPen(withAlpha(color, theme.id == ThemeId::HighContrast ? 1 : 0.6), width));
    painter.setBrush(withAlpha(color, theme.isPainterly() ? 0.13 : 0));
    const QRectF face = faceOf(style.size, theme);
    painter.drawRoundedRect(face.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius,
                            radius);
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
    painter.fillRect(0, size - width, size, width, theme.grid);
    painter.fillRect(size - width, 0, width, size, theme.grid);
}

} // namespace

void Tiles::setStyle(const Style& style)
{
    if (std::exchange(m_style, style) != style)
        m_pictures = {};
}

const QImage& Tiles::picture(Kind kind, Cell cell)
{
    QImage& image = m_pictures[indexOf(kind)][indexOf(cell)];
    if (!image.isNull())
        return image;

    const bool opaque = kind == Kind::InWell;
    image = QImage(m_style.size, m_style.size,
                   opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    image.fill(opaque ? themeOf(m_style.theme).well : QColor(Qt::transparent));
    QPainter painter(&image);
    if (opaque && m_style.grid && cell == Cell::Empty)
        paintGrid(painter, m_style);
    painter.setRenderHint(QPainter::Antialiasing);
    if (kind == Kind::Ghost)
        paintGhost(painter, cell, m_style);
    else if (cell != Cell::Empty)
        paintBlock(painter, cell, m_style);
    return image;
}

void useDevicePixels(QPainter& painter)
{
    const double scale = 1 / painter.device()->devicePixelRatio();
    painter.scale(scale, scale);
    // A widget may start between two device pixels.
    const QPointF origin = painter.deviceTransform().map(QPointF());
    painter.translate(QPointF(origin.toPoint()) - origin);
}

} // namespace luofang
