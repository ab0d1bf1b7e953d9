#include "board_effects.h"

#include "ui/text/names.h"

#include <QPainter>

#include <bit>

namespace luofang {
namespace {

constexpr int longestTrail = 8; ///< rows

double easedOut(double progress)
{
    return 1 - (1 - progress) * (1 - progress);
}

void paintTrail(QPainter& painter, const WellGeometry& g, const Event& drop, double progress)
{
    constexpr int bands = 12;
    const QColor color = currentTheme().colorOf(cellOf(drop.piece.type));
    const double band = std::min(drop.rows, longestTrail) * (1 - easedOut(progress)) / bands;
    for (std::size_t i = 0; i < drop.cells.size(); ++i) {
        const Point cell = drop.cells[i];
        const bool topOfColumn = i + 1 == drop.cells.size() || drop.cells[i + 1].x != cell.x;
        const int pixels = std::max(1, qRound(band * g.cell));
        const double step = static_cast<double>(pixels) / g.cell;
        for (int b = 0; topOfColumn && b < bands; ++b) {
            painter.fillRect(g.area(cell.x + 0.06, cell.y + 1 + b * step, 0.88, step),
                             withAlpha(color, 0.3 * (bands - b) / bands * (1 - progress)));
        }
    }
}

/// A brush stroke along each cleared row, thinning as it leaves from the middle outwards.
void paintSweep(QPainter& painter, const WellGeometry& g, const Lock& lock, double progress)
{
    const Theme& theme = currentTheme();
    const QColor color = lock.clear.isDifficult() ? theme.accent : theme.text;
    const double middle = g.columns / 2.0;
    for (RowSet rows = lock.clearedRows; rows != 0; rows &= rows - 1) {
        const int y = std::countr_zero(rows);
        for (int x = 0; x < g.columns; ++x) {
            const double lag = 0.4 * std::abs(x + 0.5 - middle) / middle;
            const double left = 1 - easedOut(std::clamp((progress - lag) / 0.6, 0.0, 1.0));
            painter.fillRect(g.area(x, y + (1 - left) / 2, 1, left), withAlpha(color, 0.8 * left));
        }
    }
}

/// Paints onto the top of `image`, and returns the part that it used.
QRect paintCallOut(QImage& image, const QStringList& lines, int width)
{
    const Theme& theme = currentTheme();
    const double size = width * 0.085;
    const double pad = size * 0.3;
    const auto heightOf = [&](qsizetype count) {
        return qRound(size * (0.55 + 0.85 * static_cast<double>(count)) + 2 * pad);
    };
    constexpr int mostLines = 4;
    if (image.width() != width)
        image = QImage(width, heightOf(mostLines), QImage::Format_ARGB32_Premultiplied);
    const QRect used(0, 0, width, heightOf(lines.size()));

    // A band in the well's colour that fades out to both sides.
    std::vector<QRgb> band(width, theme.well.rgb());
    for (int x = 0; x < width; ++x) {
        const int alpha = std::min(204, 816 * std::min(x, width - 1 - x) / width);
        band[x] = qPremultiply(qRgba(qRed(band[x]), qGreen(band[x]), qBlue(band[x]), alpha));
    }
    for (int y = 0; y < used.height(); ++y)
        std::ranges::copy(band, reinterpret_cast<QRgb*>(image.scanLine(y)));

    QPainter painter(&image);
    double top = pad;
    for (const QString& line : lines) {
        const bool isMain = top == pad;
        const double wanted = isMain ? size : size * 0.62;
        const double needed = QFontMetricsF(pixelFont(wanted, QFont::Bold)).horizontalAdvance(line);
        painter.setFont(pixelFont(wanted * std::min(1.0, 0.92 * width / needed), QFont::Bold));
        painter.setPen(isMain ? theme.accent : theme.text);
        painter.drawText(QRectF(0, top, width, wanted * 1.38), Qt::AlignCenter | Qt::TextDontClip,
                         line);
        top += wanted * 1.38;
    }
    return used;
}

} // namespace

QStringList BoardEffects::callOuts(const Clear& clear, PieceType piece)
{
    QStringList lines;
    if (clear.perfect)
        lines.append(tr("Perfect clear"));
    if (clear.spin != Spin::None || clear.lines >= 4)
        lines.append(Names::clear(clear, piece));
    if (clear.backToBack)
        lines.append(tr("Back-to-back"));
    if (clear.combo > 0)
        lines.append(tr("Combo %1").arg(clear.combo));
    return lines;
}

void BoardEffects::start(const Event& event, const WellGeometry& geometry, bool reducedMotion,
                         Millis now)
{
    // A sped-up game could otherwise pile them up faster than they fade.
    constexpr std::size_t mostEffects = 12;
    const auto add = [&](Kind kind, QRect bounds) {
        if (!reducedMotion && m_effects.size() < mostEffects)
            m_effects.push_back({kind, event, bounds, now});
    };
    const QRect piece = geometry.boundsOf(event.cells);
    const RowSet rows = event.lock.clearedRows;

    if (event.kind == EventKind::HardDropped && event.rows > 1) {
        const Point above = event.cells.front() + Point{0, longestTrail + 4};
        add(Kind::Trail, piece | geometry.rectOf(above));
    }
    if (event.kind != EventKind::Locked)
        return;
    if (rows == 0) {
        add(Kind::Flash, piece);
    } else {
        const int lowest = std::countr_zero(rows);
        add(Kind::Sweep, geometry.area(0, lowest, geometry.columns,
                                       static_cast<int>(std::bit_width(rows)) - lowest));
    }
    startCallOut({reducedMotion ? Kind::StillCallOut : Kind::CallOut, event, {}, now}, geometry);
}

void BoardEffects::startCallOut(Effect effect, const WellGeometry& geometry)
{
    const QStringList lines = callOuts(effect.event.lock.clear, effect.event.piece.type);
    if (lines.isEmpty())
        return;
    const QRect well = geometry.well();
    const int width = std::min(well.width(), 12 * geometry.cell);
    m_callOutPart = paintCallOut(m_callOut, lines, width);
    effect.bounds = QRect({well.center().x() - width / 2, well.top() + well.height() / 5},
                          m_callOutPart.size());

    // The new one takes the place of the last, and covers its area so that it gets wiped.
    const auto last =
        std::ranges::find_if(m_effects, [](const Effect& e) { return e.kind >= Kind::CallOut; });
    if (last == m_effects.end()) {
        m_effects.push_back(effect);
    } else {
        effect.bounds |= last->bounds;
        *last = effect;
    }
}

QRegion BoardEffects::advance(Millis now)
{
    constexpr std::array<Millis, 5> lengths{Millis{170}, Millis{150}, Millis{300}, Millis{1100},
                                            Millis{1100}};
    QRegion area;
    for (Effect& effect : m_effects) {
        effect.progress =
            std::chrono::duration<double>(now - effect.startedAt) / lengths[indexOf(effect.kind)];
        area += effect.bounds;
    }
    std::erase_if(m_effects, [](const Effect& effect) { return effect.progress >= 1; });
    return area;
}

void BoardEffects::paint(QPainter& painter, const WellGeometry& geometry) const
{
    for (const Effect& effect : m_effects) {
        const double progress = effect.progress;
        switch (effect.kind) {
        case Kind::Trail: paintTrail(painter, geometry, effect.event, progress); break;
        case Kind::Sweep: paintSweep(painter, geometry, effect.event.lock, progress); break;
        case Kind::Flash:
            for (const Point cell : effect.event.cells)
                painter.fillRect(geometry.rectOf(cell),
                                 withAlpha(Qt::white, 0.45 * (1 - progress)));
            break;
        case Kind::CallOut:
            painter.setOpacity(std::min(1.0, 3.5 * (1 - progress)));
            [[fallthrough]];
        case Kind::StillCallOut:
            painter.drawImage(effect.bounds.topLeft(), m_callOut, m_callOutPart);
            painter.setOpacity(1);
            break;
        }
    }
}

} // namespace luofang
