#include "board_effects.h"

#include "ui/kit/motion.h"
#include "ui/kit/strokes.h"

#include <QPainter>

namespace luofang {
namespace {

double progressOf(Millis passed, Millis length)
{
    return std::chrono::duration<double>(passed) / length;
}

} // namespace

void BoardEffects::setLook(const Look& look)
{
    m_strength = look.reducedMotion ? 0 : look.effectStrength / 100.0;
}

void BoardEffects::setWell(const WellGeometry& geometry)
{
    clear();
    m_geometry = geometry;
}

void BoardEffects::rehearse(Tiles& tiles) const
{
    if (m_margin.isEmpty())
        return;
    QImage scrap(1, 1, QImage::Format_RGB32);
    QPainter painter(&scrap);
    Event quad{.kind = EventKind::Locked};
    quad.lock.clear.lines = 4;
    quad.lock.clearedRows = 0b1111;
    Flourish{Flourish::Kind::Stroke, quad}.paint(painter, m_geometry, tiles, {});
    CallOut(quad, "+800", m_geometry, m_margin).paint(painter, 1, 0);
}

void BoardEffects::drop(const auto& isDone)
{
    for (const Flourish& flourish : m_flourishes)
        m_changed += flourish.bounds(m_geometry);
    std::erase_if(m_flourishes, isDone);
}

void BoardEffects::clear()
{
    drop([](const Flourish& /*flourish*/) { return true; });
    if (m_callOut)
        m_changed += m_callOut->bounds();
    m_callOut.reset();
}

bool BoardEffects::isIdle() const
{
    return m_flourishes.empty() && !m_callOut && m_bled == (m_danger ? 1 : 0);
}

void BoardEffects::add(Flourish::Kind kind, const Event& event, Millis now)
{
    // A sped-up game could otherwise pile them up faster than they fade.
    constexpr std::size_t most = 8;
    if (moves() && m_flourishes.size() < most)
        m_flourishes.push_back({kind, event, now});
}

void BoardEffects::start(const Event& event, Millis now, const QString& gain)
{
    using Kind = Flourish::Kind;
    const bool isLock = event.kind == EventKind::Locked;
    const bool clears = isLock && event.lock.clearedRows != 0;
    if (clears || event.kind == EventKind::GarbageRose || event.kind == EventKind::Emptied)
        drop([](const Flourish& flourish) { return flourish.kind == Kind::Press; });
    if (event.kind == EventKind::HardDropped && event.rows > 1)
        add(Kind::Trail, event, now);
    if (!isLock)
        return;
    add(clears ? Kind::Stroke : Kind::Press, event, now);
    if (event.lock.clear.spin != Spin::None)
        add(Kind::Ring, event, now);

    const bool isNamed = !CallOut::namesOf(event.lock.clear, event.piece.type).isEmpty();
    const bool gains = clears && !gain.isEmpty();
    if (m_margin.isEmpty() || (!isNamed && !gains))
        return;
    if (m_callOut)
        m_changed += m_callOut->bounds();
    m_callOut.emplace(event, gain, m_geometry, m_margin);
    m_calledAt = now;
    m_landing = -1;
}

void BoardEffects::setDanger(bool danger, Millis now)
{
    if (std::exchange(m_danger, danger && currentTheme().isPainterly()) != m_danger)
        m_bledAt = now;
}

QRect BoardEffects::dangerArea() const
{
    const WellGeometry& g = m_geometry;
    const int rows = g.skyRows + g.rows * 3 / 10;
    return g.area(0, g.rows + g.skyRows - rows, g.columns, rows);
}

void BoardEffects::advanceCallOut(Millis now)
{
    const double age = progressOf(now - m_calledAt, Millis{1300});
    const std::pair state =
        moves() ? std::pair(shareOf(age, 0, 0.09), shareOf(age, 0.78, 1)) : std::pair(1.0, 0.0);
    if (age >= 1 || state != std::pair(m_landing, m_fading))
        m_changed += m_callOut->bounds();
    std::tie(m_landing, m_fading) = state;
    if (age >= 1)
        m_callOut.reset();
}

QRegion BoardEffects::advance(Millis now)
{
    for (Flourish& flourish : m_flourishes)
        flourish.progress = progressOf(now - flourish.startedAt, flourish.length());
    drop([](const Flourish& flourish) { return flourish.progress >= 1; });
    if (m_callOut)
        advanceCallOut(now);
    if (m_bled != (m_danger ? 1 : 0)) {
        const double step =
            moves() ? progressOf(now - std::exchange(m_bledAt, now), Millis{600}) : 1;
        m_bled = std::clamp(m_bled + (m_danger ? step : -step), 0.0, 1.0);
        m_changed += step > 0 ? dangerArea() : QRect();
    }
    return std::exchange(m_changed, {});
}

void BoardEffects::paint(QPainter& painter, const QRect& area, Tiles& tiles,
                         const Board& stack) const
{
    if (const QRect top = dangerArea(); m_bled > 0 && top.intersects(area)) {
        const bool sideways = m_geometry.sideways;
        const QPixmap red = bleed(sideways ? top.size().transposed() : top.size(),
                                  withAlpha(currentTheme().seal, 0.36));
        painter.save();
        painter.translate(sideways ? top.topRight() + QPoint(1, 0) : top.topLeft());
        painter.rotate(sideways ? 90 : 0);
        const int above = qRound(red.height() * (1 - easedOut(m_bled)));
        painter.drawPixmap(QPoint(), red, red.rect().adjusted(0, above, 0, 1));
        painter.restore();
    }
    for (const Flourish& flourish : m_flourishes) {
        if (!flourish.bounds(m_geometry).intersects(area))
            continue;
        painter.setOpacity(m_strength);
        flourish.paint(painter, m_geometry, tiles, stack);
    }
    painter.setOpacity(1);
    if (m_callOut && m_callOut->bounds().intersects(area))
        m_callOut->paint(painter, m_landing, m_fading);
}

} // namespace luofang
