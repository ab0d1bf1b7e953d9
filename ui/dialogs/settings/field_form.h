#pragma once

#include <QWidget>

#include <functional>

class QFormLayout;
class QSpinBox;

namespace luofang {

/// A value that a form shows and changes, as a number: a flag, a choice's index or a count.
struct Field {
    std::function<int()> get;
    std::function<void(int)> set;
};

/// Labelled rows of controls, each tied to a `Field`. `name` becomes a control's object name.
class FieldForm : public QWidget {
    Q_OBJECT

public:
    using Wording = std::function<QString(int value)>;

    explicit FieldForm(QWidget* parent = nullptr);

    void addHeading(const QString& text);
    QWidget* addCheck(const char* name, const QString& text, const Field& field);
    QWidget* addChoice(const char* name, const QString& label, const QStringList& choices,
                       const Field& field);
    QSpinBox* addNumber(const char* name, const QString& label, int least, int most,
                        const Field& field);
    /// With a field beside it to type the value in. It grows for a value beyond `most`.
    QWidget* addSlider(const char* name, const QString& label, int least, int most,
                       const Wording& wording, const Field& field);
    /// For checks with short texts, which stand side by side.
    struct Check {
        const char* name;
        QString text;
        Field field;
    };
    void addChecks(const std::vector<Check>& checks);
    /// A control that the caller ties up.
    void addRow(const char* name, const QString& label, QWidget* control);
    /// The same, but below its label and as wide as the form.
    void addWideRow(const char* name, const QString& label, QWidget* control);

    /// Shows the fields' values anew, without setting any.
    void refresh();

signals:
    void refreshed();

private:
    QWidget* makeCheck(const Check& check);
    void addLabelled(const char* name, const QString& label, QWidget* control, QWidget* row);
    void tie(QWidget* control, const std::function<void()>& show);

    QFormLayout* m_layout;
};

} // namespace luofang
