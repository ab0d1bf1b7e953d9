#pragma once

#include <QList>

class QWidget;

namespace luofang {

/// Up and Down lead from a control to the nearest one in the row above or below. A list is left
/// only upwards, from its first line.
void steerAcrossRows(QWidget& page, QList<QList<QWidget*>> rows);

} // namespace luofang
