#include "menu_entry.h"

#include "ui/kit/strokes.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace luofang {

MenuEntry::MenuEntry(const char* name, QWidget* parent) : QPushButton(parent)
{
    setObjectName(name);
}

void MenuEntry::setLine(const QString& line)
{
    setAccessibleDescription(line);
    update();
}

void MenuEntry::setIndent(int indent)
{
    m_indent = indent;
    update();
}

QFont MenuEntry::wordFont() const
{
    return pixelFont(0.54 * height(), QFont::Bold);
}

QFont MenuEntry::lineFont() const
{
    return fittedFont(accessibleDescription(), width() - m_indent, std::max(12.0, 0.28 * height()));
}

int MenuEntry::wordWidth() const
{
    return QFontMetrics(wordFont()).horizontalAdvance(text());
}

bool MenuEntry::hitButton(const QPoint& position) const
{
    const int line = QFontMetrics(lineFont()).horizontalAdvance(accessibleDescription());
    return rect().contains(position) && position.x() < std::max(wordWidth(), m_indent + line);
}

void MenuEntry::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    const double baseline = 0.66 * height();
    const bool isChosen = window()->focusWidget() == this;
    QPainter painter(this);
    if (isChosen) {
        drawUnderline(painter,
                      QRect(0, qRound(0.81 * height()), wordWidth() + height() / 2,
                            std::max(4, height() / 8)),
                      theme.accent);
    }
    painter.setFont(wordFont());
    painter.setPen(isChosen || underMouse() ? theme.accent : theme.text);
    painter.drawText(QPointF(0, baseline), text());
    painter.setFont(lineFont());
    painter.setPen(isChosen ? theme.text : theme.muted);
    painter.drawText(QPointF(m_indent, baseline - 0.04 * height()), accessibleDescription());
}

void MenuEntry::enterEvent(QEnterEvent* /*event*/)
{
    update();
}

void MenuEntry::leaveEvent(QEvent* /*event*/)
{
    update();
}

} // namespace luofang
