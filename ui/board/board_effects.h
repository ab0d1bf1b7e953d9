#pragma once

#include "core/game/event.h"
#include "ui/kit/theme.h"
#include "well_geometry.h"

#include <QCoreApplication>
#include <QImage>
#include <QRegion>

namespace luofang {

/// The short flourishes over the well. They only decorate: play never waits for one.
class BoardEffects {
    Q_DECLARE_TR_FUNCTIONS(BoardEffects)

public:
    /// `now` is any steady time. With reduced motion there are only call-outs, and those stand
    /// still.
    void start(const Event& event, const WellGeometry& geometry, bool reducedMotion, Millis now);
    /// Ages the effects and drops the finished ones. Returns the area to repaint.
    QRegion advance(Millis now);
    void paint(QPainter& painter, const WellGeometry& geometry) const;

    void clear() { m_effects.clear(); }
    [[nodiscard]] bool isIdle() const { return m_effects.empty(); }

    /// What a lock is announced as, the main line first; nothing for an everyday one.
    static QStringList callOuts(const Clear& clear, PieceType piece = PieceType::T);

private:
    enum class Kind : std::uint8_t { Trail, Flash, Sweep, CallOut, StillCallOut };

    struct Effect {
        Kind kind = Kind::Flash;
        Event event;
        QRect bounds;
        Millis startedAt{};
        double progress = 0; ///< from 0 to 1
    };

    void startCallOut(Effect effect, const WellGeometry& geometry);

    std::vector<Effect> m_effects;
    QImage m_callOut; ///< kept for the next, since fresh memory costs as much as painting it
    QRect m_callOutPart;
};

} // namespace luofang
