#include "column_scroller.h"

#include <QEvent>
#include <QScrollBar>

namespace luofang {

ColumnScroller::ColumnScroller(QWidget* column)
{
    setWidget(column);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    column->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
}

QSize ColumnScroller::minimumSizeHint() const
{
    return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(),
            QScrollArea::minimumSizeHint().height()};
}

bool ColumnScroller::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    return QScrollArea::event(event);
}

} // namespace luofang
