#include "mark_key.h"

#include "ui/kit/theme.h"

#include <QPainter>

namespace luofang {

MarkKey::MarkKey()
{
    setObjectName("key");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void MarkKey::showMeanings(std::vector<MarkMeaning> meanings)
{
    m_meanings = std::move(meanings);
    QStringList texts;
    for (const MarkMeaning& meaning : m_meanings)
        texts.append(meaning.text);
    setAccessibleName(texts.join(", "));
    update();
}

QSize MarkKey::sizeHint() const
{
    return {0, fontMetrics().height()};
}

void MarkKey::paintEvent(QPaintEvent* /*event*/)
{
    const QFont textFont = scaledFont(font(), 0.88);
    const QFontMetricsF metrics(textFont);
    const double side = 0.8 * height();
    const double gap = 0.4 * side;
    const auto widthOf = [&](const MarkMeaning& meaning) {
        return side + 3 * gap + metrics.horizontalAdvance(meaning.text);
    };
    double whole = -2 * gap;
    for (const MarkMeaning& meaning : m_meanings)
        whole += widthOf(meaning);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = std::min(1.0, (width() - 2) / std::max(whole, 1.0));
    painter.translate(QRectF(rect()).center());
    painter.scale(scale, scale);
    painter.translate(-whole / 2, -side / 2);
    for (const MarkMeaning& meaning : m_meanings) {
        const QRectF swatch(0, 0, side, side);
        painter.setPen(QPen(meaning.color, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(withAlpha(meaning.color, meaning.washed ? 0.32 : 0));
        painter.drawRect(swatch.adjusted(1, 1, -1, -1));
        painter.setPen(currentTheme().text);
        painter.setFont(pixelFont(0.62 * side, QFont::Bold));
        painter.drawText(swatch, Qt::AlignCenter, meaning.sign);
        painter.setPen(currentTheme().muted);
        painter.setFont(textFont);
        painter.drawText(QRectF(side + gap, 0, whole, side), Qt::AlignVCenter | Qt::TextDontClip,
                         meaning.text);
        painter.translate(widthOf(meaning), 0);
    }
}

} // namespace luofang
