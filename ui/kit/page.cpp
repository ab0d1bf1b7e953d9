#include "page.h"

#include "widgets.h"

#include <QKeyEvent>

namespace luofang {

void Page::command(Action action)
{
    if (action == Action::Pause)
        togglePause();
    else if (action == Action::Restart)
        restart();
    else if (action == Action::Leave)
        emit left();
}

void Page::takeEnterOrEscape(QKeyEvent& event, QAbstractButton* fallback)
{
    if (event.key() == Qt::Key_Escape && !event.isAutoRepeat())
        emit left();
    else if (!pressButtonOnEnter(*this, event, fallback))
        event.ignore();
}

} // namespace luofang
