#include "chat_panel.h"

#include "core/net/room_visit.h"
#include "core/net/room_words.h"
#include "room_form.h"
#include "ui/kit/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace luofang {

ChatPanel::ChatPanel(net::RoomVisit& visit)
    : m_visit(visit), m_log(new QPlainTextEdit), m_line(makeField("chat", net::longestChat))
{
    m_log->setObjectName("log");
    m_log->setReadOnly(true);
    m_log->setFocusPolicy(Qt::NoFocus);
    m_log->setFrameShape(QFrame::NoFrame);
    m_log->viewport()->setAutoFillBackground(false);
    m_log->setMaximumBlockCount(net::RoomVisit::mostRemarks);
    m_log->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_log->setMinimumHeight(48);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_log, 1);
    column->addWidget(m_line);

    connect(&visit, &net::RoomVisit::remarked, this, &ChatPanel::append);
    connect(&visit, &net::RoomVisit::clientChanged, this, [this] {
        m_line->clear();
        rewrite();
    });
    connect(&visit, &net::RoomVisit::changed, this,
            [this] { m_line->setEnabled(m_visit.isInRoom()); });
    whenTranslated(this, [this] {
        m_log->setAccessibleName(tr("Chat"));
        m_line->setAccessibleName(tr("Say something"));
        m_line->setPlaceholderText(tr("Say something"));
        rewrite();
    });
}

QWidgetList ChatPanel::controls() const
{
    return {m_line};
}

bool ChatPanel::isTyping() const
{
    return m_line->hasFocus() && !m_line->text().isEmpty();
}

void ChatPanel::rewrite()
{
    m_log->clear();
    for (const net::Remark& remark : m_visit.remarks())
        append(remark);
}

/// The room's own lines are paler, so that nobody can pass for it.
void ChatPanel::append(const net::Remark& remark)
{
    QScrollBar* bar = m_log->verticalScrollBar();
    const bool follows = bar->value() == bar->maximum() || !isVisible();
    QTextCharFormat ink;
    ink.setForeground(remark.kind == net::Remark::Kind::Said ? currentTheme().text
                                                             : currentTheme().muted);
    QTextCursor end(m_log->document());
    end.movePosition(QTextCursor::End);
    if (!m_log->document()->isEmpty())
        end.insertBlock();
    end.insertText(net::RoomWords::remark(remark), ink);
    if (follows) {
        m_log->moveCursor(QTextCursor::End);
        bar->setValue(bar->maximum());
    }
}

/// Enter in the line never goes on to the screen's default button.
void ChatPanel::keyPressEvent(QKeyEvent* event)
{
    QScrollBar* bar = m_log->verticalScrollBar();
    if (isEnter(*event) && m_visit.isInRoom()) {
        m_visit.client()->say(m_line->text());
        m_line->clear();
        bar->setValue(bar->maximum());
    } else if (event->key() == Qt::Key_PageUp) {
        bar->triggerAction(QScrollBar::SliderPageStepSub);
    } else if (event->key() == Qt::Key_PageDown) {
        bar->triggerAction(QScrollBar::SliderPageStepAdd);
    } else {
        event->ignore();
    }
}

void ChatPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        rewrite();
    QWidget::changeEvent(event);
}

} // namespace luofang
