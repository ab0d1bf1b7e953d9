#include "side_panel.h"

#include "ui/kit/theme.h"

#include <QAction>
#include <QEvent>

namespace luofang {
namespace {

/// A Ctrl that is a game key acts as it goes down, so the editing commands also answer to Alt,
/// which never is one. Other letters with Alt belong to the menu bar.
QList<QKeySequence> withAltTwins(const QList<QKeySequence>& keys)
{
    constexpr std::array editing{Qt::Key_Z, Qt::Key_Y, Qt::Key_C, Qt::Key_V};
    QList<QKeySequence> all = keys;
    for (const QKeySequence& sequence : keys) {
        const QKeyCombination chord = sequence[0];
        const Qt::KeyboardModifiers shift = chord.keyboardModifiers() & Qt::ShiftModifier;
        if (std::ranges::count(editing, chord.key()) > 0)
            all.append(QKeyCombination(shift | Qt::AltModifier, chord.key()));
    }
    return all;
}

} // namespace

Remark::Remark(Weight weight) : m_label(makeLabel())
{
    if (weight == Weight::Bold) {
        QFont font;
        font.setWeight(QFont::DemiBold);
        m_label->setFont(font);
    }
    sideColumn(this)->addWidget(m_label);
    clear();
}

void Remark::say(Text text, Tone tone)
{
    m_text = std::move(text);
    m_tone = tone;
    refresh();
}

void Remark::say(const QString& text, Tone tone)
{
    say([text] { return text; }, tone);
}

void Remark::refresh()
{
    const Theme& theme = currentTheme();
    const std::array colors{theme.text, theme.muted, theme.good, theme.danger};
    QPalette palette = m_label->palette();
    palette.setColor(m_label->foregroundRole(), colors[indexOf(m_tone)]);
    m_label->setPalette(palette);
    m_label->setText(m_text());
    setHidden(m_label->text().isEmpty());
}

void Remark::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange)
        refresh();
}

QHBoxLayout* sideRow(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (QWidget* widget : widgets)
        row->addWidget(widget, 1);
    return row;
}

QVBoxLayout* sideColumn(QWidget* panel)
{
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(8);
    return column;
}

void addButtonKeys(QWidget* scope, QAbstractButton* button, const QList<QKeySequence>& keys)
{
    auto* action = new QAction(button);
    action->setShortcuts(withAltTwins(keys));
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    scope->addAction(action);
    QObject::connect(action, &QAction::triggered, button, &QAbstractButton::click);
    button->setToolTip(keys.first().toString(QKeySequence::NativeText));
}

} // namespace luofang
