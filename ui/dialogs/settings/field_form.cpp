#include "field_form.h"

#include "ui/kit/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QSlider>
#include <QSpinBox>

namespace luofang {
namespace {

/// Shows a value in words, such as "133 ms" or "Instant", and takes a typed number or such a word.
class WordedNumber : public QSpinBox {
public:
    explicit WordedNumber(FieldForm::Wording wording) : m_wording(std::move(wording))
    {
        setButtonSymbols(NoButtons);
        setAlignment(Qt::AlignRight);
        setKeyboardTracking(false);
    }

protected:
    /// Enter ends the typing, and not the dialog.
    void keyPressEvent(QKeyEvent* event) override
    {
        QSpinBox::keyPressEvent(event);
        if (isEnter(*event))
            event->accept();
    }
    [[nodiscard]] QString textFromValue(int value) const override { return m_wording(value); }
    [[nodiscard]] int valueFromText(const QString& text) const override
    {
        return read(text).value_or(value());
    }
    QValidator::State validate(QString& text, int& /*position*/) const override
    {
        return read(text) ? QValidator::Acceptable : QValidator::Intermediate;
    }

private:
    [[nodiscard]] std::optional<int> read(const QString& text) const
    {
        const QString typed = text.normalized(QString::NormalizationForm_KC).trimmed();
        for (const int end : {minimum(), maximum()}) {
            if (typed.compare(m_wording(end), Qt::CaseInsensitive) == 0)
                return end;
        }
        static const QRegularExpression number(R"(^(\d{1,6}([.,]\d*)?)\D*$)");
        const QRegularExpressionMatch match = number.match(typed);
        if (!match.hasMatch())
            return std::nullopt;
        return std::clamp(qRound(match.captured(1).replace(',', '.').toDouble()), minimum(),
                          maximum());
    }

    FieldForm::Wording m_wording;
};

} // namespace

FieldForm::FieldForm(QWidget* parent) : QWidget(parent), m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setHorizontalSpacing(12);
    m_layout->setVerticalSpacing(8);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void FieldForm::addHeading(const QString& text)
{
    QLabel* heading = makeLabel(TextRole::Heading);
    heading->setText(text);
    heading->setContentsMargins(0, m_layout->rowCount() > 0 ? 12 : 0, 0, 0);
    m_layout->addRow(heading);
}

QWidget* FieldForm::makeCheck(const Check& check)
{
    auto* box = new QCheckBox(check.text);
    box->setObjectName(check.name);
    tie(box, [box, field = check.field] { box->setChecked(field.get() != 0); });
    connect(box, &QCheckBox::toggled, this, check.field.set);
    return box;
}

QWidget* FieldForm::addCheck(const char* name, const QString& text, const Field& field)
{
    QWidget* box = makeCheck({name, text, field});
    m_layout->addRow(box);
    return box;
}

void FieldForm::addChecks(const std::vector<Check>& checks)
{
    constexpr int columns = 2;
    auto* grid = new QGridLayout;
    m_layout->addRow(grid);
    for (int i = 0; i < std::ssize(checks); ++i)
        grid->addWidget(makeCheck(checks[i]), i / columns, i % columns);
}

QWidget* FieldForm::addChoice(const char* name, const QString& label, const QStringList& choices,
                              const Field& field)
{
    auto* box = new QComboBox;
    box->addItems(choices);
    addRow(name, label, box);
    tie(box, [=] { box->setCurrentIndex(field.get()); });
    connect(box, &QComboBox::currentIndexChanged, this, field.set);
    return box;
}

QSpinBox* FieldForm::addNumber(const char* name, const QString& label, int least, int most,
                               const Field& field)
{
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    box->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    addRow(name, label, box);
    tie(box, [=] { box->setValue(field.get()); });
    connect(box, &QSpinBox::valueChanged, this, field.set);
    return box;
}

QWidget* FieldForm::addSlider(const char* name, const QString& label, int least, int most,
                              const Wording& wording, const Field& field)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(least, most);
    auto* value = new WordedNumber(wording);
    value->setRange(least, most);
    value->setObjectName(QString(name) + "Typed");
    value->setAccessibleName(label);
    value->setFixedWidth(fontMetrics().horizontalAdvance('0') * 8);

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(slider, 1);
    layout->addWidget(value);
    addLabelled(name, label, slider, row);
    tie(slider, [=] {
        slider->setMaximum(std::max(slider->maximum(), field.get()));
        slider->setValue(field.get());
    });
    tie(value, [=] {
        value->setMaximum(slider->maximum());
        value->setValue(field.get());
    });
    connect(value, &QSpinBox::valueChanged, this, field.set);
    connect(slider, &QSlider::valueChanged, this, field.set);
    return slider;
}

void FieldForm::addRow(const char* name, const QString& label, QWidget* control)
{
    addLabelled(name, label, control, control);
}

void FieldForm::addWideRow(const char* name, const QString& label, QWidget* control)
{
    QLabel* caption = makeCaption(control);
    caption->setText(label);
    control->setObjectName(name);
    control->setAccessibleName(label);
    m_layout->addRow(caption);
    m_layout->addRow(control);
}

void FieldForm::refresh()
{
    emit refreshed();
}

void FieldForm::addLabelled(const char* name, const QString& label, QWidget* control, QWidget* row)
{
    control->setObjectName(name);
    control->setAccessibleName(label);
    m_layout->addRow(label, row);
}

void FieldForm::tie(QWidget* control, const std::function<void()>& show)
{
    show();
    connect(this, &FieldForm::refreshed, control, [=] {
        const QSignalBlocker quiet(control);
        show();
    });
}

} // namespace luofang
