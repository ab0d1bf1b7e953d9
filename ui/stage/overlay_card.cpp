#include "overlay_card.h"

#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace luofang {
namespace {

/// A button with its key written at its right end.
class KeyedButton : public QPushButton {
public:
    KeyedButton(const QString& text, QString key) : QPushButton(text), m_key(std::move(key))
    {
        setAutoDefault(true);
        setAccessibleDescription(m_key);
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        painter.setPen(isDefault() ? currentTheme().onAccent : currentTheme().muted);
        painter.drawText(rect().adjusted(0, 0, -12, 0), Qt::AlignRight | Qt::AlignVCenter, m_key);
    }

private:
    QString m_key;
};

QLabel* centred(const QString& text, TextRole role, double scale)
{
    QLabel* label = makeLabel(role);
    label->setText(text);
    label->setAlignment(Qt::AlignCenter);
    label->setFont(scaledFont(label->font(), scale, label->font().weight()));
    return label;
}

QLayout* figureGrid(const QList<Figure>& figures, double scale)
{
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    QLabel* main = centred(figures.first().value, TextRole::Title, 1.5 * scale);
    main->setForegroundRole(QPalette::Link);
    grid->addWidget(main, 0, 0, 1, columns);
    grid->addWidget(centred(figures.first().label, TextRole::Muted, scale), 1, 0, 1, columns);
    for (int i = 0; i + 1 < figures.size(); ++i) {
        const int row = 3 + i / columns * 3;
        grid->setRowMinimumHeight(row - 1, qRound(8 * scale));
        grid->setColumnStretch(i % columns, 1);
        grid->addWidget(centred(figures[i + 1].value, TextRole::Heading, scale), row, i % columns);
        grid->addWidget(centred(figures[i + 1].label, TextRole::Muted, 0.92 * scale), row + 1,
                        i % columns);
    }
    return grid;
}

QLayout* comparisonGrid(const OverlayCard::Comparison& comparison, double scale)
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(qRound(2 * scale));
    for (const int side : {0, 1}) {
        QLabel* name = centred(comparison.names[side], TextRole::Heading, 0.85 * scale);
        name->setText(
            name->fontMetrics().elidedText(name->text(), Qt::ElideMiddle, qRound(170 * scale)));
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(name, 0, side);
        grid->setColumnStretch(side, 1);
        int row = 0;
        for (const Figure& figure : comparison.figures[side])
            grid->addWidget(centred(figure.value, TextRole::Body, scale), ++row, side);
    }
    // The labels lie across both columns, in the gap between the values.
    int row = 0;
    for (const Figure& figure : comparison.figures[0])
        grid->addWidget(centred(figure.label, TextRole::Muted, scale), ++row, 0, 1, 2);
    return grid;
}

QLayout* tableGrid(const QList<QStringList>& rows, double scale)
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(qRound(scale));
    grid->setHorizontalSpacing(qRound(18 * scale));
    grid->setColumnStretch(0, 1);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            QLabel* cell =
                centred(rows[row][column], row == 0 ? TextRole::Muted : TextRole::Body, scale);
            cell->setWordWrap(false);
            cell->setText(
                cell->fontMetrics().elidedText(cell->text(), Qt::ElideMiddle, qRound(150 * scale)));
            grid->addWidget(cell, row, column, column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        }
    }
    return grid;
}

} // namespace

OverlayCard::OverlayCard(QWidget* page) : QWidget(page)
{
    setObjectName("overlayCard");
    setFocusPolicy(Qt::ClickFocus);
    new QVBoxLayout(this);
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    page->installEventFilter(this);
    hide();
}

/// In steps, so that dragging the window's edge seldom rebuilds the card.
double OverlayCard::fittingScale() const
{
    const double height = parentWidget()->height();
    const double scale = height < 520 ? height / 520 : std::max(1.0, height / 720);
    return std::clamp(std::floor(scale * 20) / 20, 0.75, 2.4);
}

void OverlayCard::present(const Content& content)
{
    const double scale = m_scale = fittingScale();
    const bool isRedrawn = !isHidden() && content.choices.size() == m_buttons.size();
    const qsizetype focused = isRedrawn ? m_buttons.indexOf(focusWidget()) : 0;
    const bool hadFocus =
        window()->focusWidget() == parentWidget() || isAncestorOf(window()->focusWidget());
    QWidget* previous = std::exchange(m_card, makeCard());
    m_card->setFixedWidth(
        qRound((content.comparison || !content.table.isEmpty() ? 420 : 330) * scale));
    m_card->setAccessibleName(content.heading);
    auto* column = new QVBoxLayout(m_card);
    const int margin = qRound(20 * scale);
    column->setContentsMargins(margin, margin * 4 / 5, margin, margin);
    column->setSpacing(qRound(6 * scale));
    QLabel* heading = centred(content.heading, TextRole::Title, 0.85 * scale);
    heading->setObjectName("heading");
    heading->setWordWrap(true);
    column->addWidget(heading);
    column->addWidget(centred(content.subheading, TextRole::Muted, scale));
    if (!content.figures.isEmpty())
        column->addLayout(figureGrid(content.figures, scale));
    if (content.comparison)
        column->addLayout(comparisonGrid(*content.comparison, scale));
    if (!content.table.isEmpty())
        column->addLayout(tableGrid(content.table, scale));
    if (!content.remark.isEmpty()) {
        QLabel* remark = centred(content.remark, TextRole::Body, scale);
        remark->setObjectName("remark");
        column->addSpacing(qRound(4 * scale));
        column->addWidget(remark);
    }
    column->addSpacing(qRound(6 * scale));

    m_content = content;
    m_buttons.clear();
    QFont buttonFont;
    buttonFont.setPointSizeF(font().pointSizeF() * scale);
    for (const Choice& choice : content.choices) {
        QPushButton* button = m_buttons.emplace_back(new KeyedButton(choice.text, choice.keyLabel));
        button->setFont(buttonFont);
        button->setFixedHeight(qRound(32 * scale));
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, choice.action);
        column->addWidget(button);
    }

    static_cast<QVBoxLayout*>(layout())->addWidget(m_card, 0, Qt::AlignCenter);
    setFocusProxy(m_buttons.value(focused, m_buttons.first()));
    setGeometry(parentWidget()->rect());
    m_card->show();
    show();
    raise();
    if (hadFocus)
        setFocus();
    if (previous != nullptr) {
        previous->hide();
        previous->deleteLater();
    }
}

bool OverlayCard::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == parent()) {
        if (event->type() == QEvent::Resize) {
            setGeometry(parentWidget()->rect());
            if (!isHidden() && fittingScale() != m_scale)
                present(Content(m_content));
        }
        return false;
    }
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    const auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || key->key() != Qt::Key_Space)
        return false;
    if (event->type() == QEvent::KeyRelease)
        m_repeats.noteRelease(*key);
    else if (!m_repeats.isRepeat(*key))
        emit spacePressed();
    return true;
}

void OverlayCard::paintEvent(QPaintEvent* event)
{
    QPainter(this).fillRect(event->rect(), withAlpha(currentTheme().window, 0.55));
}

void OverlayCard::keyPressEvent(QKeyEvent* event)
{
    const auto found = std::ranges::find(m_content.choices, Qt::Key(event->key()), &Choice::key);
    const bool isChord = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (found == m_content.choices.end() || found->key == Qt::Key_unknown || isChord)
        event->ignore();
    else
        m_buttons[found - m_content.choices.begin()]->click();
}

bool OverlayCard::focusNextPrevChild(bool next)
{
    const qsizetype count = m_buttons.size();
    const qsizetype at = m_buttons.indexOf(focusWidget());
    m_buttons[(at + (next ? 1 : count - 1) + count) % count]->setFocus(Qt::TabFocusReason);
    return true;
}

} // namespace luofang
