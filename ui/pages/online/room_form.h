#pragma once

// The controls that the screens of network play are made of.

#include "ui/kit/widgets.h"

#include <QLineEdit>

namespace luofang {

QLineEdit* makeField(const char* objectName, int longest);
QLineEdit* makePasswordField(const char* objectName);
void orderTabs(const QWidgetList& controls);
/// Trouble is in red ink, and a screen reader is told of it.
void showStatus(QLabel& label, const QString& text, bool isTrouble);

} // namespace luofang
