#pragma once

// Small things that the panels beside a practice stage share.

#include "ui/kit/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace luofang {

/// A wrapped plain text in the colour of good or bad news, which takes no room while it is empty.
class Remark : public QWidget {
public:
    enum class Tone : std::uint8_t { Plain, Muted, Good, Bad };
    enum class Weight : std::uint8_t { Normal, Bold };
    /// Called again whenever the language changes.
    using Text = std::function<QString()>;

    explicit Remark(Weight weight = Weight::Normal);

    void say(Text text, Tone tone = Tone::Plain);
    void say(const QString& text, Tone tone = Tone::Plain);
    void clear() { say(QString()); }
    [[nodiscard]] QString text() const { return m_label->text(); }

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    QLabel* m_label;
    Text m_text;
    Tone m_tone = Tone::Plain;
};

/// Names a control for tests and scripts. Tab reaches it, but a click leaves the keys with the
/// game.
template <class Control = QPushButton>
Control* sideControl(const char* name)
{
    auto* control = new Control;
    control->setObjectName(name);
    control->setFocusPolicy(Qt::TabFocus);
    return control;
}

/// A layout of widgets side by side, in equal shares.
QHBoxLayout* sideRow(std::initializer_list<QWidget*> widgets);
/// The layout of a panel.
QVBoxLayout* sideColumn(QWidget* panel);

/// Lets `keys` press the button while the focus is anywhere in `scope`, whichever tab is in front.
void addButtonKeys(QWidget* scope, QAbstractButton* button, const QList<QKeySequence>& keys);

} // namespace luofang
