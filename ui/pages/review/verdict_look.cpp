#include "verdict_look.h"

#include "ui/kit/theme.h"

#include <QPainter>

namespace luofang {

QColor verdictColor(Verdict verdict)
{
    const Theme& theme = currentTheme();
    switch (verdict) {
    case Verdict::Best: return theme.good;
    case Verdict::Good: return mixed(theme.good, theme.muted, 0.6);
    case Verdict::Inaccuracy: return theme.warning;
    case Verdict::Mistake: return mixed(theme.warning, theme.danger, 0.55);
    case Verdict::Blunder: return theme.danger;
    }
    return theme.muted;
}

void paintVerdictBadge(QPainter& painter, const QRectF& box, Verdict verdict)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(verdictColor(verdict));
    painter.drawEllipse(box);

    QFont font = painter.font();
    font.setPixelSize(qRound(box.height() * 0.6));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(currentTheme().window);
    constexpr std::array signs{"★", "✓", "?!", "?", "??"};
    painter.drawText(box, Qt::AlignCenter, QString::fromUtf8(signs[indexOf(verdict)]));
    painter.restore();
}

} // namespace luofang
