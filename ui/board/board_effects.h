#pragma once

#include "call_out.h"
#include "flourish.h"

#include <QRegion>

namespace luofang {

/// All that moves in and round a well but is no part of the game. Play never waits for it. Places
/// are in the well's device pixels, and `now` is any steady time.
class BoardEffects {
public:
    /// With reduced motion, or no strength, there are only call-outs, and those stand still.
    void setLook(const Look& look);
    /// Drops the effects if the well has changed.
    void setWell(const WellGeometry& geometry);
    /// Where call-outs may stand. There are none in an empty one.
    void setMargin(const QRect& room) { m_margin = room; }

    /// `gain` is what a lock is called out with, such as its points.
    void start(const Event& event, Millis now, const QString& gain = {});
    void setDanger(bool danger, Millis now);
    /// Ages the effects and drops the finished ones. Returns the area to repaint.
    QRegion advance(Millis now);
    /// Paints those that reach into `area`.
    void paint(QPainter& painter, const QRect& area, Tiles& tiles, const Board& stack) const;

    /// Draws a quad into nothing, so that the first real one finds its pictures made.
    void rehearse(Tiles& tiles) const;

    /// The next `advance` returns where they were.
    void clear();
    [[nodiscard]] bool isIdle() const;

private:
    [[nodiscard]] bool moves() const { return m_strength > 0; }
    [[nodiscard]] QRect dangerArea() const;
    void add(Flourish::Kind kind, const Event& event, Millis now);
    void drop(const auto& isDone);
    void advanceCallOut(Millis now);

    WellGeometry m_geometry;
    QRect m_margin;
    double m_strength = 1;
    QRegion m_changed;

    std::vector<Flourish> m_flourishes;
    std::optional<CallOut> m_callOut;
    Millis m_calledAt{};
    double m_landing = 0;
    double m_fading = 0;
    bool m_danger = false;
    Millis m_bledAt{};
    double m_bled = 0; ///< how far the red has come down, from 0 to 1
};

} // namespace luofang
