#include "backdrop.h"

#include "theme.h"

#include <QImage>
#include <QPaintEvent>
#include <QPainter>

#include <cmath>

namespace luofang {
namespace {

constexpr double ridgeShare = 0.4; ///< of the height

/// The height of a ridge from 0 to 1. Folded sine waves make the peaks sharp and the valleys round.
double ridgeAt(double x, int layer)
{
    const double shift = 1.9 * layer;
    return 0.58 * (1 - std::abs(std::sin(1.5 * x + shift + 0.9))) +
           0.28 * (1 - std::abs(std::sin(3.7 * x + 2.3 * shift))) +
           0.07 * (1 + std::sin(13 * x + shift)) + 0.012 * std::sin(41 * x + shift);
}

constexpr int ridgeCount = 3;
constexpr int subRows = 4; ///< crests lie between pixel rows, which smooths their edges

/// A ridge's ink from 0 to 255, by sub-row from `height` rows above its crest. It is strongest
/// along the crest, and fades into mist below.
std::vector<std::uint8_t> washOf(int layer, int height)
{
    std::vector<std::uint8_t> wash(static_cast<std::size_t>(2 * height + 1) * subRows);
    for (int i = 0; i < height * subRows; ++i) {
        const double depth = static_cast<double>(i) / subRows;
        const double fade = std::max(0.0, 1 - depth / (0.42 * height));
        wash[height * subRows + i] = static_cast<std::uint8_t>(255 * (0.42 + 0.24 * layer) * fade *
                                                               fade * std::min(depth, 1.0));
    }
    return wash;
}

/// Tables do the work, since this comes before the first picture.
QPixmap paintedRidges(QSize size, const Theme& theme)
{
    const QColor ink =
        theme.id == ThemeId::Ink ? QColor(0x28, 0x31, 0x3F) : QColor(0xD2, 0xCD, 0xBC);
    std::array<QRgb, 256> shades{};
    for (int i = 0; i < std::ssize(shades); ++i)
        shades[i] = mixed(theme.window, ink, i / 255.0).rgb();

    const int height = size.height();
    std::array<std::vector<std::uint8_t>, ridgeCount> washes;
    std::vector<std::array<const std::uint8_t*, ridgeCount>> columns(size.width());
    for (int layer = 0; layer < ridgeCount; ++layer) {
        washes[layer] = washOf(layer, height);
        for (int x = 0; x < size.width(); ++x) {
            const double crest = 0.56 + 0.21 * layer - 0.54 * ridgeAt(0.8 * x / height, layer);
            columns[x][layer] =
                &washes[layer][qRound((1 - std::clamp(crest, 0.0, 1.0)) * height * subRows)];
        }
    }

    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < height; ++y) {
        auto* pixel = reinterpret_cast<QRgb*>(image.scanLine(y));
        const int at = y * subRows;
        for (const auto& [back, middle, front] : columns)
            *pixel++ = shades[std::max({back[at], middle[at], front[at]})];
    }
    return QPixmap::fromImage(std::move(image));
}

} // namespace

Backdrop::Backdrop(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Backdrop::paintEvent(QPaintEvent* event)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    const int top = theme.isPainterly() ? qRound(height() * (1 - ridgeShare)) : height();
    painter.fillRect(event->rect() & QRect(0, 0, width(), top + 1), theme.window);
    if (event->rect().bottom() < top)
        return;

    const QSize pixels = QSize(width() + 1, height() - top + 1) * devicePixelRatio();
    if (m_ridges.size() != pixels) {
        m_ridges = paintedRidges(pixels, theme);
        m_ridges.setDevicePixelRatio(devicePixelRatio());
    }
    painter.drawPixmap(0, top, m_ridges);
}

void Backdrop::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        m_ridges = {};
    QWidget::changeEvent(event);
}

} // namespace luofang
