#include "notice.h"

#include "ui/kit/type.h"
#include "ui/kit/widgets.h"

#include <QAccessible>
#include <QPainter>

namespace luofang {

Notice::Notice(QWidget* parent) : QLabel(parent)
{
    setObjectName("notice");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_stay.setSingleShot(true);
    m_stay.setInterval(std::chrono::seconds{6});
    connect(&m_stay, &QTimer::timeout, this, &QWidget::hide);
}

void Notice::say(const QString& text)
{
    setText(text);
    fit();
    setVisible(!text.isEmpty());
    if (text.isEmpty()) {
        m_stay.stop();
        return;
    }
    m_stay.start();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Notice::place(const QRect& room, double textSize)
{
    m_room = room;
    setFont(pixelFont(textSize));
    setMargin(qRound(0.7 * textSize));
    fit();
}

void Notice::fit()
{
    if (text().isEmpty())
        return;
    const int height = heightForWidth(m_room.width());
    setGeometry(m_room.left(), m_room.bottom() + 1 - height, m_room.width(), height);
}

void Notice::paintEvent(QPaintEvent* event)
{
    {
        QPainter painter(this);
        drawSheet(painter, rect());
    }
    QLabel::paintEvent(event);
}

} // namespace luofang
