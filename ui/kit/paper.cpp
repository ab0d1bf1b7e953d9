#include "paper.h"

#include "theme.h"

#include <QImage>
#include <QPixmapCache>

namespace luofang {
namespace {

constexpr std::uint32_t stirred(std::uint32_t key)
{
    key = (key ^ key >> 16U) * 0x7FEB352DU + 0x9E3779B9U;
    key = (key ^ key >> 15U) * 0x846CA68BU;
    return key ^ key >> 16U;
}

/// Single specks, clumps of a few, and a faint cloud.
Grain madeGrain()
{
    constexpr int cloud = 16;
    const auto at = [](int x, int y, int pitch) {
        const int wrap = grainSize / pitch - 1;
        return static_cast<int>(stirred((pitch * grainSize + (y & wrap)) * grainSize + (x & wrap)) &
                                255U);
    };
    Grain made{};
    for (int y = 0; y < grainSize; ++y) {
        const auto cloudAt = [&](int column) {
            return at(column, y / cloud, cloud) * (cloud - y % cloud) +
                   at(column, y / cloud + 1, cloud) * (y % cloud);
        };
        for (int column = 0; column < grainSize / cloud; ++column) {
            const int left = cloudAt(column);
            const int right = cloudAt(column + 1);
            for (int i = 0, x = column * cloud; i < cloud; ++i, ++x) {
                const int haze = (left * (cloud - i) + right * i) / (cloud * cloud);
                const int sum = 4 * at(x, y, 1) + 4 * at((x + y % 2) / 2, y / 2, 2) + 4 * haze;
                made[y][x] = static_cast<std::uint8_t>(std::clamp(sum / 9 - 42, 0, 255));
            }
        }
    }
    return made;
}

template <class Shade>
QPixmap grainPicture(const QString& key, QImage::Format format, const Shade& shadeOf)
{
    QPixmap picture;
    if (QPixmapCache::find(key, &picture))
        return picture;
    std::array<QRgb, 256> shades{};
    for (int value = 0; value < std::ssize(shades); ++value)
        shades[value] = shadeOf(value);
    QImage image(grainSize, grainSize, format);
    for (int y = 0; y < grainSize; ++y) {
        std::ranges::transform(grain()[y], reinterpret_cast<QRgb*>(image.scanLine(y)),
                               [&](std::uint8_t value) { return shades[value]; });
    }
    picture = QPixmap::fromImage(std::move(image));
    QPixmapCache::insert(key, picture);
    return picture;
}

} // namespace

const Grain& grain()
{
    static const Grain values = madeGrain();
    return values;
}

double scatter(std::uint32_t key)
{
    return stirred(key) / 4294967296.0;
}

QRgb underGrain(QRgb color, int coarseness)
{
    const int most = 255 >> (5 - coarseness);
    const auto under = [&](int channel) { return std::clamp(channel - most / 2, 0, 255 - most); };
    return qRgb(under(qRed(color)), under(qGreen(color)), under(qBlue(color)));
}

QBrush paperBrush(const QColor& color)
{
    if (!currentTheme().isPainterly())
        return color;
    const QRgb shade = underGrain(color.rgb(), 0);
    return grainPicture("paper" + color.name(), QImage::Format_RGB32,
                        [&](int value) { return withGrain(shade, value, 0); });
}

QBrush speckles(const QColor& color, double scale)
{
    QBrush brush =
        grainPicture("speckles" + color.name(QColor::HexArgb), QImage::Format_ARGB32_Premultiplied,
                     [&](int value) {
                         const double bare = std::clamp((value - 140) / 90.0, 0.0, 1.0);
                         return qPremultiply(withAlpha(color, color.alphaF() * bare * bare).rgba());
                     });
    if (scale > 1)
        brush.setTransform(QTransform::fromScale(scale, scale));
    return brush;
}

} // namespace luofang
