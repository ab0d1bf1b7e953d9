#include "scenery_painter.h"

#include "motion.h"
#include "paper.h"
#include "seal_words.h"

#include <QPainter>
#include <QPixmapCache>

#include <cmath>

namespace luofang {
namespace {

constexpr int stepsHigh = 58;
constexpr QColor goldLeaf{0xD9, 0xAC, 0x48};
constexpr QColor lacquer{0x5E, 0x17, 0x1A};

/// The pigments of a mountain, from its top down.
struct Pigments {
    QColor azurite;
    QColor malachite;
    QColor ochre;
};
constexpr Pigments dayPigments{{0x1F, 0x5C, 0x92}, {0x37, 0x8C, 0x72}, {0xC9, 0xB2, 0x72}};
constexpr Pigments nightPigments{{0x2F, 0x68, 0xAE}, {0x24, 0x7A, 0x70}, {0x2A, 0x40, 0x4A}};

/// `share` is in 256ths.
constexpr QRgb blended(QRgb from, QRgb to, QRgb share)
{
    const auto channels = [&](QRgb mask) {
        return ((from & mask) * (256 - share) + (to & mask) * share) >> 8U & mask;
    };
    return channels(0xFF00FFU) | channels(0x00FF00U);
}

/// The top byte of a shade says how coarse its grain is.
QRgb shadeOf(QRgb color, int coarseness)
{
    return (underGrain(color, coarseness) & RGB_MASK) | static_cast<QRgb>(coarseness) << 24U;
}

void drawPine(QPainter& painter, QPointF foot, double height, double lean)
{
    painter.fillRect(QRectF(foot.x() - height / 28, foot.y() - height, height / 14, height),
                     painter.brush());
    for (int bough = 0; bough < 4; ++bough) {
        const double reach = height * (0.11 + 0.075 * bough);
        const QPointF tip = foot + QPointF(lean * reach * (bough % 2 == 0 ? 0.25 : -0.2),
                                           height * (0.19 * bough - 1.06));
        painter.drawPolygon(QPolygonF{tip, tip + QPointF(reach, height * 0.17),
                                      tip + QPointF(0, height * 0.14),
                                      tip + QPointF(-reach, height * 0.17)});
    }
}

void drawBird(QPainter& painter, QPointF body, double span)
{
    QPainterPath wings(body + QPointF(-span, -0.3 * span));
    wings.quadTo(body + QPointF(-0.3 * span, -0.55 * span), body);
    wings.quadTo(body + QPointF(0.3 * span, -0.7 * span), body + QPointF(span, -0.55 * span));
    painter.drawPath(wings);
}

/// A sweep paints it in hundreds of parts, and each would trace the whole outline.
QPixmap pictureOf(QChar character, int side, const QColor& ink)
{
    const QString key = QString("character %1 %2 %3").arg(character, ink.name()).arg(side);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        drawCharacter(painter, picture.rect(), character, ink);
        painter.end();
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

} // namespace

SceneryPainter::SceneryPainter(Scenery scenery, QSize size, const Theme& theme)
    : m_scenery(std::move(scenery)), m_size(size), m_theme(&theme),
      m_paper(!m_scenery.isFestive ? theme.window
              : theme.isDay()      ? mixed(theme.window, goldLeaf, 0.62)
                                   : lacquer),
      m_step(std::max({2, size.height() / stepsHigh, size.width() / 150})),
      m_line(std::max(1, m_step / 11))
{
    const QColor water = (theme.isDay() ? dayPigments : nightPigments).azurite;
    for (int y = 0; y < size.height(); ++y) {
        const double depth = std::max(0.0, m_scenery.water - 1 + 1.0 * y / size.height());
        const QColor ground =
            mixed(m_paper, mixed(water, dayPigments.malachite, 0.3), 0.62 * depth);
        m_ground.push_back(ground.rgb());
        m_plainShades.push_back(shadeOf(m_ground.back(), 0));
    }
    for (const Mountain& mountain : m_scenery.mountains)
        m_ridges.push_back(ridgeOf(mountain));
    // Within a tier the lower ones come forward, so that none is lost behind another.
    std::ranges::stable_sort(m_ridges, {}, [](const Ridge& ridge) {
        return std::pair(ridge.tier, std::ranges::min(ridge.crest));
    });
}

int SceneryPainter::footOf(int tier) const
{
    constexpr std::array<double, Mountain::tiers> feet{0.8, 0.88, 0.96, 1.05};
    return qRound(feet[tier] * m_size.height());
}

/// The skyline is its summit, bent over like a dome, and from there it falls away in terraces.
SceneryPainter::Ridge SceneryPainter::ridgeOf(const Mountain& mountain) const
{
    const int steps = m_size.width() / m_step + 1;
    const int foot = footOf(mountain.tier);
    Ridge ridge{mountain.tier, std::clamp(qRound(mountain.place * steps), 0, steps - 1),
                std::vector(steps, foot)};
    const int top = qRound((1 - mountain.rise) * m_size.height() / m_step);
    const auto set = [&](int step, int depth) {
        if (step >= 0 && step < steps)
            ridge.crest[step] = std::min(foot, (top + depth) * m_step);
    };

    const Skyline& skyline = mountain.skyline;
    const auto width = static_cast<int>(skyline.size());
    const int first = ridge.summit - width / 2;
    const int highest = std::ranges::max(skyline);
    const double steepness =
        mountain.tier == Mountain::tiers - 1 ? 0.45 : 1.25 - 0.15 * mountain.tier;
    auto key = static_cast<std::uint32_t>(mountain.place * 9973);
    const int shoulder = qRound(3.5 * steepness);
    for (int i = 0; i < width; ++i) {
        const double outwards = 2 * (i + 0.5) / width - 1;
        set(first + i, std::min(highest - skyline[i], 5) + qRound(shoulder * outwards * outwards));
    }
    const double height = 1.0 * foot / m_step - top;
    for (const int direction : {-1, 1}) {
        double depth = shoulder + 2;
        for (int step = direction < 0 ? first - 1 : first + width; depth < height;
             step += direction) {
            set(step, qRound(depth));
            const double slope = steepness * (2.3 - 1.7 * depth / height);
            const double chance = scatter(++key);
            depth += chance < 0.1 ? -1 : chance < 0.32 ? 0 : slope * (0.45 + chance);
        }
    }
    return ridge;
}

double SceneryPainter::pigmentAt(int step, int tier) const
{
    constexpr std::array<double, Mountain::tiers> byDistance{0.4, 0.72, 0.92, 1};
    const double outwards =
        std::abs((step + 0.5) * m_step - m_size.width() / 2.0) / m_size.height();
    return m_scenery.strength * byDistance[tier] *
           (1 - m_scenery.mist * (1 - shareOf(outwards, 0.36, 0.72)));
}

void SceneryPainter::shadeStep(int step, bool isEdge, int top, std::span<QRgb> shades) const
{
    const bool isDay = m_theme->isDay();
    const Pigments& pigments = isDay ? dayPigments : nightPigments;
    const QRgb paper = m_paper.rgb();
    const int bottom = top + static_cast<int>(shades.size());
    std::copy(&m_plainShades[top], &m_plainShades[bottom - 1] + 1, shades.begin());
    for (const Ridge& ridge : m_ridges) {
        const int own = ridge.crest[step];
        const int beside = ridge.crest[std::max(step - 1, 0)];
        const int crest = isEdge ? std::min(own, beside) : own;
        const int foot = footOf(ridge.tier);
        if (crest >= std::min(foot, bottom) || foot <= top)
            continue;

        // High crests are blue and low ones green, and the light comes from the left.
        const double altitude = 1.0 * (foot - crest) / m_size.height();
        const double pigment = pigmentAt(step, ridge.tier) * shareOf(altitude, -0.01, 0.1) *
                               (own < beside   ? 0.84
                                : own > beside ? 1
                                               : 0.93);
        const QColor peak = mixed(pigments.malachite, pigments.azurite,
                                  ridge.tier == Mountain::tiers - 1 ? shareOf(altitude, 0.16, 0.4)
                                                                    : shareOf(altitude, 0.08, 0.3));
        const std::array stops{peak.rgb(), pigments.malachite.rgb(), pigments.ochre.rgb(),
                               pigments.ochre.rgb()};
        constexpr std::array thickness{256, 175, 130, 0};
        const int strength = static_cast<int>(256 * pigment);
        const int pace = 3 * 65536 / (foot - crest);
        for (int y = std::max(crest, top); y < std::min(foot, bottom); ++y) {
            const int down = (y - crest) * pace >> 8;
            const int stop = down / 256;
            const int part = down % 256;
            const int ink =
                strength * (thickness[stop] * (256 - part) + thickness[stop + 1] * part) >> 16;
            const QRgb color = blended(stops[stop], stops[stop + 1], part);
            shades[y - top] = shadeOf(blended(m_ground[y], color, ink), ink > 110 ? 1 : 0);
        }

        const bool isGold = m_scenery.isGilded || !isDay;
        const QColor outline = isGold ? goldLeaf : mixed(peak, m_theme->text, 0.55);
        const auto weight =
            static_cast<QRgb>(256 * std::min(1.0, pigment * (m_scenery.isGilded ? 1.8
                                                             : isDay            ? 0.85
                                                                                : 0.7)));
        const int end =
            (isEdge ? std::max(own, beside) : own) + m_line * (m_scenery.isGilded ? 2 : 1);
        for (int y = std::max(crest, top); y < std::min({end, foot, bottom}); ++y)
            shades[y - top] = shadeOf(blended(paper, outline.rgb(), weight), 0);
    }
}

void SceneryPainter::paint(QImage& picture, QRect part) const
{
    part &= picture.rect();
    if (part.isEmpty())
        return;
    struct Strip {
        int left = 0;
        int end = 0;
    };
    const auto rows = static_cast<std::size_t>(part.height());
    std::vector<Strip> strips;
    std::vector<QRgb> shades;
    for (int step = part.left() / m_step; step <= part.right() / m_step; ++step) {
        const int left = step * m_step;
        for (const Strip strip : {Strip{left, left + m_line}, {left + m_line, left + m_step}}) {
            strips.push_back(
                {std::max(strip.left, part.left()), std::min(strip.end, part.right() + 1)});
            shades.resize(shades.size() + rows);
            shadeStep(step, strip.left == left, part.top(), std::span(shades).last(rows));
        }
    }

    std::vector<std::uint8_t> tooth(m_size.width() + grainSize);
    for (int y = part.top(); y <= part.bottom(); ++y) {
        for (int x = part.left() / grainSize * grainSize; x <= part.right(); x += grainSize)
            std::ranges::copy(grain()[y % grainSize], &tooth[x]);
        auto* pixels = reinterpret_cast<QRgb*>(picture.scanLine(y));
        const std::uint8_t* values = tooth.data();
        std::size_t at = y - part.top();
        for (const auto [left, end] : strips) {
            const QRgb shade = shades[at] | ~RGB_MASK;
            const auto coarseness = static_cast<int>(shades[at] >> 24U);
            for (int x = left; x < end; ++x)
                pixels[x] = withGrain(shade, values[x], coarseness);
            at += rows;
        }
    }

    QPainter painter(&picture);
    const double scale = 1 / picture.devicePixelRatio();
    painter.scale(scale, scale);
    painter.setClipRect(part);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSky(painter, part);
    paintRiver(painter, part);
    paintPines(painter, part);
    if (m_scenery.isFestive)
        paintFestivity(painter, part);
}

QImage SceneryPainter::picture() const
{
    QImage whole(m_size, QImage::Format_RGB32);
    paint(whole, whole.rect());
    return whole;
}

bool SceneryPainter::isInView(const Ridge& ridge, int step) const
{
    return std::none_of(&ridge + 1, m_ridges.data() + m_ridges.size(), [&](const Ridge& nearer) {
        return nearer.crest[step] <= ridge.crest[step] + m_step;
    });
}

/// How far down the sky reaches.
int SceneryPainter::skyAt(int step) const
{
    int sky = m_size.height();
    for (const Ridge& ridge : m_ridges) {
        if (ridge.crest[step] < footOf(ridge.tier))
            sky = std::min(sky, ridge.crest[step]);
    }
    return sky;
}

void SceneryPainter::paintSky(QPainter& painter, const QRect& part) const
{
    // Stars by night, and by day the gold leaf that is sprinkled on fine paper.
    const int flecks = m_scenery.isFestive ? 420 : m_scenery.isGilded || !m_theme->isDay() ? 70 : 0;
    for (int i = 0; i < flecks; ++i) {
        const double rarity = scatter(3 * i) * scatter(3 * i);
        const double side = m_step * (0.09 + (m_scenery.isGilded ? 0.5 : 0.12) * rarity * rarity);
        const QRectF fleck(scatter(3 * i + 1) * (m_size.width() - 1),
                           scatter(3 * i + 2) * m_size.height() * 0.75, side, side);
        if (fleck.intersects(part) && fleck.bottom() < skyAt(static_cast<int>(fleck.x()) / m_step))
            painter.fillRect(fleck, withAlpha(goldLeaf, 0.7 * m_scenery.strength));
    }
    if (!m_scenery.sun)
        return;

    const QPointF centre(m_scenery.sun->first * m_size.width(),
                         m_scenery.sun->second * m_size.height());
    // Beside a well it must not outshine the seals.
    const double radius = (m_scenery.hasWell ? 0.028 : 0.058) * m_size.height() + m_step / 2.0;
    const QRect disc =
        QRectF(centre - QPointF(radius, radius), 2 * QSizeF(radius, radius)).toAlignedRect();
    if (const QRect shown = disc & part; !shown.isEmpty()) {
        QRegion sky;
        for (int step = shown.left() / m_step; step <= shown.right() / m_step; ++step)
            sky += QRect(step * m_step, 0, m_step, skyAt(step));
        painter.setClipRegion(sky & shown);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_theme->isDay() ? withAlpha(m_theme->seal, m_scenery.hasWell ? 0.5 : 0.8)
                                          : mixed(goldLeaf, Qt::white, 0.4));
        painter.drawEllipse(centre, radius, radius);
        painter.fillRect(disc, speckles(withAlpha(m_paper, 0.5), m_line));
        painter.setClipRect(part);
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(
        QPen(withAlpha(m_theme->text, 0.7), 0.11 * m_step + 0.4, Qt::SolidLine, Qt::RoundCap));
    for (int bird = 0; bird < m_scenery.birds; ++bird) {
        const QPointF offset(-0.5 - 0.75 * bird, 0.2 - 0.36 * bird + 0.55 * (bird % 2));
        drawBird(painter, centre + offset * radius, radius * (0.24 - 0.02 * bird));
    }
}

void SceneryPainter::paintPines(QPainter& painter, const QRect& part) const
{
    painter.setPen(Qt::NoPen);
    const QColor needles = m_theme->isDay() ? QColor(0x1C, 0x3B, 0x38) : QColor(0x4E, 0x96, 0x80);
    const int lastStep = m_size.width() / m_step;
    for (const Ridge& ridge : m_ridges) {
        for (int step = std::max(0, part.left() / m_step - 1);
             ridge.tier > 1 && step <= std::min(part.right() / m_step + 1, lastStep); ++step) {
            const auto key = static_cast<std::uint32_t>(131 * ridge.summit + step);
            const double height = m_step * (0.6 * ridge.tier + 0.9 * scatter(key + 9000));
            const QPointF foot((step + 0.5) * m_step, ridge.crest[step]);
            // They grow in groves.
            const bool grows = scatter(key / 4) < 0.3 && scatter(key + 5000) < 0.6;
            if (!grows || foot.y() < part.top() || foot.y() - 2 * height > part.bottom() ||
                footOf(ridge.tier) - foot.y() < 6 * m_step || !isInView(ridge, step))
                continue;
            painter.setBrush(mixed(m_paper, needles, pigmentAt(step, ridge.tier)));
            drawPine(painter, foot, height, scatter(key) < 0.5 ? -1 : 1);
        }
    }
}

void SceneryPainter::paintRiver(QPainter& painter, const QRect& part) const
{
    const QColor water = m_theme->isDay() ? dayPigments.azurite : goldLeaf;
    for (int i = 0; i < 640 * m_scenery.water; ++i) {
        const double nearness = scatter(2 * i + 700);
        const double length = m_step * (1 + 4 * nearness * scatter(i + 300));
        const QRect ripple(qRound(scatter(2 * i + 701) * m_size.width()),
                           qRound(m_size.height() * (1 - 0.85 * m_scenery.water * (1 - nearness))),
                           qRound(length), m_line);
        if (!ripple.intersects(part) || ripple.right() >= m_size.width())
            continue;
        const bool isOnWater = std::ranges::none_of(m_ridges, [&](const Ridge& ridge) {
            return ripple.y() < footOf(ridge.tier) - m_step &&
                   std::min(ridge.crest[ripple.left() / m_step],
                            ridge.crest[ripple.right() / m_step]) <= ripple.y();
        });
        if (isOnWater)
            painter.fillRect(
                ripple,
                withAlpha(water,
                          (0.14 + 0.22 * nearness) *
                              std::pow(pigmentAt(ripple.x() / m_step, Mountain::tiers - 1), 2)));
    }
}

void SceneryPainter::paintFestivity(QPainter& painter, const QRect& part) const
{
    const QString words = seal_words::perfectClear;
    const double side = std::min(0.42 * m_size.height(), 0.27 * m_size.width());
    for (const int i : {0, 1}) {
        QRectF box(0, 0, side, side);
        box.moveCenter({m_size.width() * (0.15 + 0.7 * i), 0.74 * m_size.height()});
        if (box.intersects(part))
            painter.drawPixmap(box.topLeft().toPoint(),
                               pictureOf(words[i], qRound(side), m_theme->accent));
    }
}

} // namespace luofang
