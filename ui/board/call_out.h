#pragma once

#include "core/game/event.h"
#include "ui/kit/seal.h"
#include "well_geometry.h"

#include <QCoreApplication>

namespace luofang {

/// What stands beside the well after a clear: a seal for a great one, its name, and what it gained.
class CallOut {
    Q_DECLARE_TR_FUNCTIONS(CallOut)

public:
    /// `room` is where it may stand, in the well's pixels.
    CallOut(const Event& lock, const QString& gain, const WellGeometry& geometry,
            const QRect& room);

    /// Nothing for an everyday lock.
    static QStringList namesOf(const Clear& clear, PieceType piece);

    /// Empty if there is nothing to say.
    [[nodiscard]] QRect bounds() const;
    /// `landing` and `fading` each go from 0 to 1.
    void paint(QPainter& painter, double landing, double fading) const;

private:
    std::optional<Seal> m_seal;
    QRect m_sealArea;
    QPixmap m_words;
    QRect m_wordsArea;
};

} // namespace luofang
