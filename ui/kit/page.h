#pragma once

#include "core/store/settings.h"

#include <QWidget>

class QAbstractButton;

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
    virtual void command(Action action);

signals:
    /// The player wants to go back, usually with Esc.
    void left();

protected:
    /// For the key event of a page of buttons: Enter presses the one with the focus, or else
    /// `fallback`, and Esc leaves.
    void takeEnterOrEscape(QKeyEvent& event, QAbstractButton* fallback = nullptr);
};

} // namespace luofang
