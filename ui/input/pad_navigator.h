#pragma once

#include "pad_event.h"

#include <QObject>
#include <QTimer>

namespace luofang {

/// Hands pad events to the widgets, and turns those that none accepts into the keys that move
/// through pages and dialogs.
class PadNavigator : public QObject {
    Q_OBJECT

public:
    explicit PadNavigator(QObject* parent = nullptr);

    void deliver(const PadEvent& event);

    /// Whether the button moves, confirms or goes back.
    static bool steersWith(const QString& button);
    /// Whether it acts as Tab or Shift+Tab. Unless it is bound, it does so on a board too.
    static bool movesFocusWith(const QString& button);
    /// For a direction of the left stick, the D-pad's button that points the same way; else
    /// `button`.
    static QString asDpad(const QString& button);

private:
    void repeat();

    QTimer m_repeatTimer;
    QString m_repeating;
};

} // namespace luofang
