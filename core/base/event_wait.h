#pragma once

#include <QAbstractEventDispatcher>
#include <QCoreApplication>

namespace luofang {

/// Handles this thread's events, and sleeps between them, until the condition holds.
template <class Condition>
void handleEventsUntil(const Condition& holds)
{
    // On Windows one turn of the loop delivers what was posted, and then waits all the same.
    const QObject listener;
    auto* dispatcher = QAbstractEventDispatcher::instance();
    QObject::connect(dispatcher, &QAbstractEventDispatcher::aboutToBlock, &listener, [&] {
        if (holds())
            dispatcher->wakeUp();
    });
    while (!holds())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace luofang
