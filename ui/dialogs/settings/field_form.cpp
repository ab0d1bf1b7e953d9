#include "field_form.h"

#include "ui/kit/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSlider>
#include <QSpinBox>

namespace luofang {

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

QWidget* FieldForm::addCheck(const char* name, const QString& text, const Field& field)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    m_layout->addRow(box);
    tie(box, [=] { box->setChecked(field.get() != 0); });
    connect(box, &QCheckBox::toggled, this, field.set);
    return box;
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
    auto* value = new QLabel;
    value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    value->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 8);

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 3, 0, 3);
    layout->addWidget(slider, 1);
    layout->addWidget(value);
    addLabelled(name, label, slider, row);
    tie(slider, [=] {
        slider->setMaximum(std::max(slider->maximum(), field.get()));
        slider->setValue(field.get());
        value->setText(wording(field.get()));
    });
    connect(slider, &QSlider::valueChanged, this, field.set);
    return slider;
}

void FieldForm::addRow(const char* name, const QString& label, QWidget* control)
{
    addLabelled(name, label, control, control);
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
