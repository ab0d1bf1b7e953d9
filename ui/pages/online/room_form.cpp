#include "room_form.h"

#include "core/net/message.h"

#include <QAccessible>

namespace luofang {

QLineEdit* makeField(const char* objectName, int longest)
{
    auto* field = new QLineEdit;
    field->setObjectName(objectName);
    field->setMaxLength(longest);
    return field;
}

QLineEdit* makePasswordField(const char* objectName)
{
    QLineEdit* field = makeField(objectName, net::longestPassword);
    field->setEchoMode(QLineEdit::Password);
    return field;
}

void orderTabs(const QWidgetList& controls)
{
    for (qsizetype next = 1; next < controls.size(); ++next)
        QWidget::setTabOrder(controls[next - 1], controls[next]);
}

void showStatus(QLabel& label, const QString& text, bool isTrouble)
{
    label.setForegroundRole(isTrouble ? QPalette::LinkVisited : QPalette::WindowText);
    if (label.text() == text)
        return;
    label.setText(text);
    if (isTrouble && !text.isEmpty()) {
        QAccessibleEvent alert(&label, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

} // namespace luofang
