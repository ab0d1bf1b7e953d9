#include "verdict_look.h"

#include "ui/kit/seal.h"
#include "ui/kit/seal_words.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace luofang {

QColor verdictColor(Verdict verdict)
{
    const Theme& theme = currentTheme();
    switch (verdict) {
    case Verdict::Best: return theme.better;
    case Verdict::Good: return mixed(theme.better, theme.muted, 0.65);
    case Verdict::Inaccuracy: return theme.warning;
    case Verdict::Mistake: return mixed(theme.warning, theme.danger, 0.55);
    case Verdict::Blunder: return theme.danger;
    }
    return theme.muted;
}

void paintVerdictBadge(QPainter& painter, const QRectF& box, Verdict verdict)
{
    if (currentTheme().isPainterly()) {
        const bool isFaint = verdict == Verdict::Good || verdict == Verdict::Inaccuracy;
        Seal{seal_words::grades[indexOf(verdict)],
             isSound(verdict) ? Seal::Shape::Round : Seal::Shape::Square,
             isFaint || !currentTheme().isDay() ? Seal::Cut::Raised : Seal::Cut::Sunken, 0,
             verdictColor(verdict)}
            .draw(painter, box.center(), box.height() - 1);
        return;
    }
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
