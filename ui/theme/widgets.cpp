#include "widgets.h"

#include "theme.h"

#include <QApplication>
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

class Card : public QFrame {
public:
    using QFrame::QFrame;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        drawPanel(painter, rect(), theme.panel, mixed(theme.line, theme.panel, 0.35), 10);
    }
};

QMessageBox* makeMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                            QMessageBox::StandardButton button)
{
    auto* box = new QMessageBox(icon, QApplication::applicationDisplayName(), {}, button, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setDefaultButton(button);
    return box;
}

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
    if (role == TextRole::Body || role == TextRole::Muted) {
        label->setWordWrap(true);
        return label;
    }
    // Only size and weight are set, so the family still follows the language.
    QFont font;
    font.setPointSizeF(QApplication::font().pointSizeF() * (role == TextRole::Title ? 1.9 : 1.2));
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QFrame* makeCard(QWidget* parent)
{
    return new Card(parent);
}

void drawPanel(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& border,
               double radius, double borderWidth)
{
    const double inset = borderWidth / 2;
    const double corner = currentTheme().id == ThemeId::Console ? 0 : radius;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(border, borderWidth, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), corner, corner);
    painter.restore();
}

void showMessage(QWidget* parent, const QString& text, QMessageBox::Icon icon)
{
    makeMessageBox(parent, icon, text, QMessageBox::Ok)->open();
}

void askThen(QWidget* parent, const QString& question, const QString& yesButton,
             std::function<void()> onYes)
{
    QMessageBox* box = makeMessageBox(parent, QMessageBox::Question, question, QMessageBox::Cancel);
    const QPushButton* yes = box->addButton(yesButton, QMessageBox::AcceptRole);
    QObject::connect(box, &QDialog::finished, box, [box, yes, onYes = std::move(onYes)] {
        if (box->clickedButton() == yes)
            onYes();
    });
    box->open();
}

} // namespace luofang
