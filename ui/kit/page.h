#pragma once

#include "core/store/settings.h"

#include <QWidget>

namespace luofang {

/// One screen of the main window. A page works only while it is shown: it pauses when hidden.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// The menu's commands, for pages that have a game running.
    virtual void togglePause() {}
    virtual void restart() {}
    /// For the keys of a `BoardStage`.
    virtual void command(Action action)
    {
        if (action == Action::Pause)
            togglePause();
        else if (action == Action::Restart)
            restart();
        else if (action == Action::Leave)
            emit left();
    }

signals:
    /// The player wants to go back, usually with Esc.
    void left();
};

} // namespace luofang
