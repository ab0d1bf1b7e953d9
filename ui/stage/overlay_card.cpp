#include "overlay_card.h"

#include "ui/kit/paper.h"
#include "ui/kit/seal.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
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
        if (fontMetrics().horizontalAdvance(text() + m_key + m_key) + 32 > width())
            return;
        QPainter painter(this);
        painter.setPen(isDefault() ? currentTheme().onAccent : currentTheme().muted);
        painter.drawText(rect().adjusted(0, 0, -12, 0), Qt::AlignRight | Qt::AlignVCenter, m_key);
    }

private:
    QString m_key;
};

int buttonsInRow(const OverlayCard::Content& content)
{
    return content.sheet != nullptr ? 3 : 1;
}

int widthFor(const OverlayCard::Content& content)
{
    if (content.sheet != nullptr)
        return content.table.isEmpty() ? 1120 : 860;
    return content.comparison || !content.table.isEmpty() ? 420 : 300;
}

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
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    for (int i = 0; i < figures.size(); ++i) {
        grid->setColumnStretch(i, 1);
        grid->addWidget(centred(figures[i].value, TextRole::Heading, scale), 0, i);
        grid->addWidget(centred(figures[i].label, TextRole::Muted, 0.88 * scale), 1, i,
                        Qt::AlignTop);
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
    const double scale = height < 570 ? height / 570 : std::max(1.0, height / 700);
    return std::clamp(std::floor(scale * 20) / 20, 0.7, 3.0);
}

void OverlayCard::present(const Content& content)
{
    const double scale = m_scale = fittingScale();
    const bool isRedrawn = !isHidden() && content.choices.size() == m_buttons.size();
    const qsizetype focused = isRedrawn ? m_buttons.indexOf(focusWidget()) : 0;
    const bool hadFocus =
        window()->focusWidget() == parentWidget() || isAncestorOf(window()->focusWidget());
    QWidget* typedIn =
        isRedrawn && content.sheet != nullptr && content.sheet->isAncestorOf(focusWidget())
            ? focusWidget()
            : nullptr;
    if (m_content.sheet != nullptr) {
        m_content.sheet->setParent(this);
        m_content.sheet->hide();
    }
    m_content = content;

    QWidget* previous = std::exchange(m_card, content.sheet != nullptr ? new QFrame : makeCard());
    m_card->setFixedWidth(
        std::min(qRound(widthFor(content) * scale), parentWidget()->width() - 24));
    m_card->setAccessibleName(content.heading);
    QFont cardFont;
    cardFont.setPointSizeF(font().pointSizeF() * scale);
    m_card->setFont(cardFont);
    auto* column = new QVBoxLayout(m_card);
    const int margin = qRound(22 * scale * std::min(scale, 1.0));
    column->setContentsMargins(margin, margin * 4 / 5, margin, margin);
    column->setSpacing(qRound(6 * scale));
    addWords(*column);
    column->addSpacing(qRound(6 * scale));
    addButtons(*column);

    static_cast<QVBoxLayout*>(layout())->addWidget(m_card, 0, Qt::AlignCenter);
    setFocusProxy(m_buttons.value(focused, m_buttons.first()));
    setGeometry(parentWidget()->rect());
    m_card->installEventFilter(this);
    m_card->show();
    show();
    raise();
    if (hadFocus)
        (typedIn != nullptr ? typedIn : this)->setFocus();
    if (previous != nullptr) {
        previous->hide();
        previous->deleteLater();
    }
}

void OverlayCard::addWords(QBoxLayout& column)
{
    const Content& content = m_content;
    if (content.seal != nullptr && parentWidget()->height() > 520)
        column.addWidget(new SealLabel({content.seal, {}, {}, -3}, qRound(44 * m_scale)), 0,
                         Qt::AlignHCenter);
    QLabel* heading = centred(content.heading, TextRole::Title, 0.85 * m_scale);
    heading->setObjectName("heading");
    heading->setWordWrap(true);
    column.addWidget(heading);
    if (!content.subheading.isEmpty())
        column.addWidget(centred(content.subheading, TextRole::Muted, m_scale));
    if (content.sheet != nullptr) {
        column.addWidget(content.sheet);
        content.sheet->show();
    }
    if (!content.figures.isEmpty())
        column.addLayout(figureGrid(content.figures, m_scale));
    if (content.comparison) {
        column.addSpacing(qRound(8 * m_scale));
        column.addLayout(comparisonGrid(*content.comparison, m_scale));
    }
    if (!content.table.isEmpty())
        column.addLayout(tableGrid(content.table, m_scale));
    if (!content.remark.isEmpty()) {
        QLabel* remark = centred(content.remark, TextRole::Body, m_scale);
        remark->setObjectName("remark");
        column.addSpacing(qRound(4 * m_scale));
        column.addWidget(remark);
    }
}

void OverlayCard::addButtons(QBoxLayout& column)
{
    auto* grid = new QGridLayout;
    column.addLayout(grid);
    m_buttons.clear();
    for (const Choice& choice : m_content.choices) {
        const auto index = static_cast<int>(m_buttons.size());
        QPushButton* button = m_buttons.emplace_back(new KeyedButton(choice.text, choice.keyLabel));
        button->setFixedHeight(qRound(32 * m_scale));
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, choice.action);
        grid->addWidget(button, index / buttonsInRow(m_content), index % buttonsInRow(m_content));
        grid->setColumnStretch(index % buttonsInRow(m_content), 1);
    }
}

void OverlayCard::setRemark(const QString& remark)
{
    m_content.remark = remark;
    if (auto* label = m_card != nullptr ? m_card->findChild<QLabel*>("remark") : nullptr)
        label->setText(remark);
}

void OverlayCard::focusFirstChoice()
{
    m_buttons.first()->setFocus();
}

bool OverlayCard::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == parent()) {
        if (event->type() == QEvent::Resize) {
            setGeometry(parentWidget()->rect());
            if (!isHidden() && (fittingScale() != m_scale || m_card->width() > width()))
                present(Content(m_content));
        }
        return false;
    }
    if (qobject_cast<QPushButton*>(watched) == nullptr) {
        // The card's edge is painted outside it.
        if (event->type() == QEvent::Move || event->type() == QEvent::Resize)
            update();
        return false;
    }
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    const auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr)
        return false;
    if (key->key() == Qt::Key_Space) {
        if (event->type() == QEvent::KeyRelease)
            m_repeats.noteRelease(*key);
        else if (!m_repeats.isRepeat(*key))
            emit spacePressed();
        return true;
    }
    // The arrows keep to the buttons: a player who is still steering must not end up in a field.
    const int row = buttonsInRow(m_content);
    const QMap<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -row}, {Qt::Key_Down, row}};
    if (event->type() != QEvent::KeyPress || !steps.contains(key->key()))
        return false;
    moveFocus({m_buttons.begin(), m_buttons.end()}, steps[key->key()]);
    return true;
}

void OverlayCard::paintEvent(QPaintEvent* event)
{
    // A card lies on a thin wash of paper. A sheet takes the whole page.
    const Theme& theme = currentTheme();
    QPainter painter(this);
    if (m_content.sheet != nullptr) {
        painter.fillRect(event->rect(), paperBrush(theme.window));
        return;
    }
    painter.fillRect(event->rect(), withAlpha(theme.window, 0.74));
    if (theme.isPainterly())
        painter.fillRect(m_card->geometry() + (QMargins() + qRound(2 * m_scale)),
                         theme.isDay() ? theme.text : theme.accent);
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
    QWidgetList stops(m_buttons.begin(), m_buttons.end());
    if (auto* field = m_card->findChild<QLineEdit*>())
        stops.insert(1, field);
    moveFocus(stops, next ? 1 : -1);
    return true;
}

void OverlayCard::moveFocus(const QWidgetList& among, int step)
{
    const qsizetype count = among.size();
    among[(among.indexOf(focusWidget()) + step + 2 * count) % count]->setFocus(Qt::TabFocusReason);
}

} // namespace luofang
