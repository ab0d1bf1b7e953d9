#pragma once

#include "tests/support/systems.h"

#include <QAbstractButton>
#include <QLabel>
#include <QScrollArea>
#include <QTabBar>
#include <QTest>

namespace luofang::test {

/// The controls and labels that stick out of their parents or are squeezed, as a page shrinks from
/// a large window to what the smallest leaves under its menu bar.
inline QString cutOffAtAnySize(QWidget& page)
{
    // Windows would hold a page that is a window to the height that its text asks for.
    if (isWindows)
        page.setAttribute(Qt::WA_DontShowOnScreen);
    QStringList faults;
    for (const QSize size : {QSize(1920, 1050), QSize(760, 540), QSize(683, 700), QSize(640, 450),
                             QSize(900, 388), QSize(480, 700), QSize(480, 388)}) {
        page.resize(size);
        // A layout passes a change to the one above it in each round of events.
        for (int round = 0; round < 12; ++round)
            QCoreApplication::processEvents();
        if (page.size() != size)
            faults << QString("the page stays %1 by %2").arg(page.width()).arg(page.height());
        for (const QWidget* widget : page.findChildren<QWidget*>()) {
            const QWidget* parent = widget->parentWidget();
            if (!widget->isVisible() || widget->size().isEmpty())
                continue;
            QRect room = parent->rect();
            if (qobject_cast<const QScrollArea*>(parent->parentWidget()))
                room.adjust(0, -QWIDGETSIZE_MAX, 0, QWIDGETSIZE_MAX);
            const bool hasText = qobject_cast<const QAbstractButton*>(widget) ||
                                 qobject_cast<const QLabel*>(widget) ||
                                 qobject_cast<const QTabBar*>(widget);
            const bool isSqueezed =
                hasText && widget->minimumWidth() == 0 &&
                widget->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored &&
                widget->width() < widget->minimumSizeHint().width();
            if (isSqueezed || !room.contains(widget->geometry()))
                faults << QString("%1 %2 in %3 at %4 by %5")
                              .arg(widget->metaObject()->className(),
                                   widget->objectName() + widget->property("text").toString(),
                                   QDebug::toString(widget->geometry()))
                              .arg(size.width())
                              .arg(size.height());
        }
    }
    if (isWindows) {
        page.setAttribute(Qt::WA_DontShowOnScreen, false);
        page.activateWindow();
        if (!QTest::qWaitForWindowActive(&page))
            faults << "the page has lost the focus";
    }
    return faults.join(", ");
}

} // namespace luofang::test
