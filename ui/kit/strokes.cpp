#include "strokes.h"

#include "paper.h"
#include "theme.h"

#include <QPainter>
#include <QPixmapCache>

#include <cmath>
#include <numbers>
#include <span>

namespace luofang {
namespace {

/// Varies smoothly with `place`, from 0 to 1.
double wavering(double place, std::uint32_t key)
{
    const auto knot = static_cast<std::uint32_t>(place);
    const double part = place - knot;
    return std::lerp(scatter(key + knot), scatter(key + knot + 1), part * part * (3 - 2 * part));
}

/// A picture in one ink. `fill` is given the 256 strengths of that ink, and an image to write.
template <class Fill>
QPixmap inked(const char* name, QSize size, const QColor& ink, const Fill& fill)
{
    const QString key = QString("%1 %2 %3 %4")
                            .arg(name, ink.name(QColor::HexArgb))
                            .arg(size.width())
                            .arg(size.height());
    QPixmap picture;
    if (size.isEmpty() || QPixmapCache::find(key, &picture))
        return picture;
    std::array<QRgb, 256> shades{};
    for (int i = 0; i < std::ssize(shades); ++i)
        shades[i] = qPremultiply(qRgba(ink.red(), ink.green(), ink.blue(), i * ink.alpha() / 255));
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    fill(shades, image);
    picture = QPixmap::fromImage(std::move(image), Qt::NoOpaqueDetection);
    QPixmapCache::insert(key, picture);
    return picture;
}

/// One bristle's track. It runs dry towards its end, and skips where the paper's grain is low.
void drawBristle(std::span<QRgb> track, int bristle, double across,
                 const std::array<QRgb, 256>& shades)
{
    const auto width = static_cast<int>(track.size());
    const double edge = std::pow(std::abs(2 * across - 1), 3);
    const double tuft = wavering(11 * across, 1000);
    const double chance = scatter(bristle);
    const int start = qRound(width * (0.035 * edge + 0.03 * across + 0.008 * chance));
    const int end = qRound(width * (1 - 0.16 * edge - 0.14 * (1 - tuft) - 0.12 * chance * chance));
    const int load = qRound(470 + 150 * tuft - 170 * edge - 190 * scatter(bristle + 500));
    const auto& paper = grain()[bristle * 7 % grainSize];
    // In 65536ths: how fast it dries, and how fast it crosses the grain.
    const int drying = 65536 * 256 / std::max(1, end - start);
    const int crossing = 65536 * 64 / width;
    std::ranges::fill(track, 0);
    for (int x = start; x < end; ++x) {
        const int dry = (x - start) * drying >> 16;
        const int place = x * crossing >> 8;
        const int tooth =
            (paper[place >> 8] * (256 - (place & 255)) + paper[(place >> 8) + 1] * (place & 255)) >>
            8;
        const int left = load * (65536 - (dry * dry * dry >> 8)) >> 16;
        track[x] = shades[std::clamp(left - (tooth * (140 + dry) >> 7) + 70, 0, 255)];
    }
}

} // namespace

QPixmap dryStroke(QSize size, const QColor& ink)
{
    return inked("stroke", size, ink, [&](const auto& shades, QImage& image) {
        const int thickness = std::max(1, size.width() / 380);
        for (int y = 0; y < size.height(); ++y) {
            const std::span track(reinterpret_cast<QRgb*>(image.scanLine(y)), size.width());
            if (y % thickness == 0)
                drawBristle(track, y / thickness, (y + 0.5) / size.height(), shades);
            else
                std::copy_n(track.data() - size.width(), size.width(), track.data());
        }
    });
}

void drawUnderline(QPainter& painter, const QRect& area, const QColor& ink)
{
    if (currentTheme().isPainterly())
        painter.drawPixmap(area,
                           dryStroke(area.size() * painter.device()->devicePixelRatio(), ink));
    else
        painter.fillRect(area.adjusted(0, area.height() * 2 / 5, 0, 0), ink);
}

void drawRingStroke(QPainter& painter, QPointF centre, double radius, const QColor& ink,
                    double progress)
{
    constexpr int bristles = 7;
    constexpr int points = 40;
    constexpr double turn = 2 * std::numbers::pi;
    const double breadth = 0.2 * radius / bristles;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    for (int bristle = 0; bristle < bristles; ++bristle) {
        const double length = 0.7 + 0.27 * scatter(bristle + 40);
        const double offset = bristle - bristles / 2.0;
        QPolygonF outer;
        QPolygonF inner;
        for (int i = 0; i <= points; ++i) {
            const double along = std::min(length, progress) * i / points;
            const double angle = turn * (0.36 + along) + 0.012 * offset * offset;
            const QPointF direction(std::cos(angle), std::sin(angle));
            const double middle =
                radius * (0.93 - 0.07 * along) + offset * breadth * (1 - along / 3);
            const double half = 0.75 * breadth * (1 - std::pow(along / length, 2));
            outer.append(centre + direction * (middle + half));
            inner.prepend(centre + direction * (middle - half));
        }
        painter.drawPolygon(outer + inner);
    }
    painter.restore();
}

QPixmap bleed(QSize size, const QColor& ink)
{
    return inked("bleed", size, ink, [&](const auto& shades, QImage& image) {
        std::vector<int> fading(size.width()); // in 256ths for each row
        for (int x = 0; x < size.width(); ++x) {
            const double across = 1.0 * x / size.width();
            const double reach = 0.45 + 0.3 * wavering(5 * across, 70) +
                                 0.25 * std::pow(wavering(23 * across, 90), 2);
            fading[x] = qRound(65536 / (reach * size.height()));
        }
        for (int y = 0; y < size.height(); ++y) {
            auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
            const auto& paper = grain()[y % grainSize];
            for (int x = 0; x < size.width(); ++x) {
                const int wet = std::max(0, 255 - (y * fading[x] >> 8));
                row[x] = shades[wet * (200 + paper[x % grainSize] / 5) >> 8];
            }
        }
    });
}

} // namespace luofang
