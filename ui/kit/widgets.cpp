#include "widgets.h"

#include "paper.h"
#include "theme.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace luofang {
namespace {

class Retranslator : public QObject {
public:
    Retranslator(QWidget* widget, std::function<void()> setTexts)
        : QObject(widget), m_setTexts(std::move(setTexts))
    {
        widget->installEventFilter(this);
        m_setTexts();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange)
            m_setTexts();
        return false;
    }

private:
    std::function<void()> m_setTexts;
};

/// A heading's size over that of the text around it.
constexpr auto headingFactor = "headingFactor";

/// Only the size and the weight are set, so the family still follows the language.
void setTextSize(QWidget& widget, double factor, QFont::Weight weight)
{
    QFont font;
    font.setPointSizeF(QApplication::font().pointSizeF() * factor);
    font.setWeight(weight);
    widget.setFont(font);
}

class Card : public QFrame {
public:
    using QFrame::QFrame;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        drawSheet(painter, rect());
    }
};

} // namespace

void whenTranslated(QWidget* widget, std::function<void()> setTexts)
{
    new Retranslator(widget, std::move(setTexts));
}

QLabel* makeLabel(TextRole role, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    if (role == TextRole::Muted)
        label->setForegroundRole(QPalette::PlaceholderText);
    if (role == TextRole::Note)
        label->setForegroundRole(QPalette::LinkVisited);
    if (role < TextRole::Heading) {
        label->setWordWrap(true);
        return label;
    }
    const double factor = role == TextRole::Title ? 1.9 : 1.2;
    label->setProperty(headingFactor, factor);
    setTextSize(*label, factor, QFont::DemiBold);
    return label;
}

QLabel* makeCaption(QWidget* buddy)
{
    QLabel* label = makeLabel();
    label->setWordWrap(false);
    label->setBuddy(buddy);
    return label;
}

QPushButton* makeButton(const char* objectName)
{
    auto* button = new QPushButton;
    button->setObjectName(objectName);
    return button;
}

double growTextWith(QWidget& page)
{
    const double room = std::min(page.width() / 1000.0, page.height() / 760.0);
    const double scale = std::clamp(std::floor(room * 10) / 10, 1.0, 2.6);
    setTextSize(page, scale, QFont::Normal);
    for (QLabel* label : page.findChildren<QLabel*>()) {
        if (const QVariant factor = label->property(headingFactor); factor.isValid())
            setTextSize(*label, scale * factor.toDouble(), QFont::DemiBold);
    }
    return scale;
}

void takeAnySize(QWidget& page)
{
    page.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    page.layout()->setSizeConstraint(QLayout::SetNoConstraint);
}

void centreColumn(QWidget& ground, QWidget* column)
{
    auto* grid = new QGridLayout(&ground);
    grid->setSpacing(0);
    grid->addWidget(column, 1, 1);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(2, 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 100);
    grid->setColumnStretch(2, 1);
}

QFrame* makeCard(QWidget* parent)
{
    return new Card(parent);
}

void drawPanel(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& border,
               double radius, double borderWidth)
{
    const double inset = borderWidth / 2;
    const Theme& theme = currentTheme();
    // Paper is cut nearly square.
    const double corner = theme.id == ThemeId::Console ? 0 : radius / (theme.isPainterly() ? 3 : 1);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(border, borderWidth, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), corner, corner);
    painter.restore();
}

void drawSheet(QPainter& painter, const QRect& area)
{
    const Theme& theme = currentTheme();
    if (!theme.isPainterly()) {
        drawPanel(painter, area, theme.panel, mixed(theme.line, theme.panel, 0.35), 10);
        return;
    }
    painter.fillRect(area, paperBrush(theme.panel));
    drawPanel(painter, area, Qt::transparent, theme.line, 0);
    drawPanel(painter, area.adjusted(3, 3, -3, -3), Qt::transparent, withAlpha(theme.line, 0.4), 0);
}

bool isEnter(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

bool pressButtonOnEnter(const QWidget& scope, const QKeyEvent& event, QAbstractButton* fallback)
{
    auto* focused = qobject_cast<QPushButton*>(scope.focusWidget());
    QAbstractButton* button = focused != nullptr ? focused : fallback;
    if (button == nullptr || !isEnter(event))
        return false;
    if (!event.isAutoRepeat())
        button->click();
    return true;
}

} // namespace luofang
