#include "backdrop.h"

#include "theme.h"

#include <QImage>
#include <QPaintEvent>
#include <QPainter>

#include <cmath>

namespace luofang {
namespace {

constexpr double ridgeShare = 0.46; ///< of the height

/// The height of a ridge from 0 to 1. Folded sine waves make the peaks sharp and the valleys round.
double ridgeAt(double x, int layer)
{
    const double shift = 1.9 * layer;
    return 0.58 * (1 - std::abs(std::sin(1.5 * x + shift + 0.9))) +
           0.28 * (1 - std::abs(std::sin(3.7 * x + 2.3 * shift))) +
           0.07 * (1 + std::sin(13 * x + shift)) + 0.012 * std::sin(41 * x + shift);
}

/// Each ridge is strongest along its crest and fades into mist below it.
QPixmap paintedRidges(QSize size, const Theme& theme)
{
    constexpr int layers = 3;
    constexpr int shades = 256;
    const QColor ink =
        theme.id == ThemeId::Ink ? QColor(0x2C, 0x36, 0x46) : QColor(0xC6, 0xC2, 0xB2);
    std::array<QRgb, shades> shade{};
    for (int i = 0; i < shades; ++i)
        shade[i] = mixed(theme.window, ink, i / (shades - 1.0)).rgb();

    const auto height = static_cast<float>(size.height());
    std::vector<std::array<float, layers>> crests(size.width());
    for (int x = 0; x < size.width(); ++x) {
        for (int layer = 0; layer < layers; ++layer) {
            const double peak = ridgeAt(0.8 * x / height, layer);
            crests[x][layer] = static_cast<float>(height * (0.56 + 0.21 * layer - 0.54 * peak));
        }
    }

    QImage image(size, QImage::Format_RGB32);
    const float mist = 1 / (0.42F * height);
    for (int y = 0; y < size.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < size.width(); ++x) {
            float wash = 0;
            for (int layer = 0; layer < layers; ++layer) {
                const float depth = static_cast<float>(y) - crests[x][layer];
                const float fade = std::max(0.0F, 1 - depth * mist);
                const float strength = (0.42F + 0.24F * static_cast<float>(layer)) * fade * fade;
                wash += (strength - wash) * std::clamp(depth, 0.0F, 1.0F);
            }
            line[x] = shade[std::clamp(static_cast<int>(wash * (shades - 1)), 0, shades - 1)];
        }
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
    painter.fillRect(event->rect(), theme.window);
    if (!theme.isPainterly())
        return;

    const int top = qRound(height() * (1 - ridgeShare));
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
