#pragma once

#include "ui/input/pad_navigator.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QRandomGenerator>
#include <QTest>
#include <QThread>
#include <QWheelEvent>
#include <QWindow>

namespace luofang::test {

/// Uses a window at random, as a window system would deliver it. It never types into a file dialog
/// or into a field that names a program to start or an address, and keeps its files in one folder.
class Monkey {
public:
    Monkey(MainWindow& window, const QDir& folder, quint32 seed)
        : m_window(window), m_folder(folder), m_random(seed)
    {
        // A tool button's menu runs an event loop of its own, inside the click that opened it.
        QObject::connect(&m_rescue, &QTimer::timeout, [this] {
            if (QThread::currentThread()->loopLevel() == 0 || top() == &m_window)
                return;
            const QPointer<QWidget> waiting = top();
            for (int down = m_random.bounded(4); down >= 0; --down)
                QTest::keyClick(waiting.data(), Qt::Key_Down);
            QTest::keyClick(waiting.data(), Qt::Key_Return);
            if (waiting)
                waiting->close();
        });
        m_rescue.start(50);
    }

    void step()
    {
        settle();
        const int roll = m_random.bounded(1000);
        if (roll < 400)
            tap(anyKey());
        else if (roll < 480)
            toggle(anyKey());
        else if (roll < 520)
            tap(pick(QList<int>{'Z', 'Y', 'C', 'V', 'A', 'L'}), Qt::ControlModifier);
        else if (roll < 720)
            click(visible<QWidget>());
        else if (roll < 850)
            click(visible<QAbstractButton>());
        else if (roll < 910)
            pressPad();
        else if (roll < 935)
            runCommand();
        else if (roll < 950)
            top()->resize(m_random.bounded(300, 1300), m_random.bounded(300, 900));
        else if (roll < 960)
            scroll();
        else if (roll < 975)
            QTest::qWait(m_random.bounded(30));
        else if (roll < 998)
            closeTop();
        else
            playToTheEnd();
        settle();
    }

    void releaseEverything()
    {
        for (const int key : QList(m_heldKeys))
            toggle(key);
        for (const QString& button : std::exchange(m_heldButtons, {}))
            m_pads.deliver({PadEvent::Kind::Released, 0, button});
    }

    /// The window that takes input.
    [[nodiscard]] QWidget* top() const
    {
        if (QWidget* popup = QApplication::activePopupWidget())
            return popup;
        QWidget* modal = QApplication::activeModalWidget();
        return modal ? modal : &m_window;
    }

private:
    template <class T>
    T pick(const QList<T>& choices)
    {
        return choices.isEmpty() ? T{} : choices[m_random.bounded(int(choices.size()))];
    }

    int anyKey()
    {
        using namespace Qt;
        static const QList<int> common{Key_Left,  Key_Right,  Key_Up, Key_Down,
                                       Key_Space, Key_Return, Key_Tab};
        static const QList<int> rare{Key_Escape, Key_Shift,  Key_Backspace, Key_Delete, Key_Home,
                                     Key_End,    Key_PageUp, Key_PageDown,  Key_Backtab};
        const int roll = m_random.bounded(10);
        return roll < 6   ? pick(common)
               : roll < 7 ? pick(rare)
               : roll < 9 ? pick(QList<int>{'Z', 'X', 'C', 'A', 'P', 'R', 'H', 'Y', 'N', 'V', 'W'})
                          : m_random.bounded(int{'!'}, 'Z' + 1);
    }

    template <class T>
    QWidget* visible()
    {
        QList<T*> widgets = top()->findChildren<T*>();
        widgets.removeIf([this](T* w) { return !w->isVisible() || w->window() != top(); });
        return widgets.isEmpty() ? top() : pick(widgets);
    }

    QPoint pointIn(const QWidget* widget)
    {
        const auto upTo = [this](int size) { return m_random.bounded(std::max(1, size)); };
        return widget->mapTo(widget->window(),
                             QPoint(upTo(widget->width()), upTo(widget->height())));
    }

    void send(QTest::KeyAction action, int key, Qt::KeyboardModifiers modifiers = {})
    {
        settle();
        QTest::keyEvent(action, top()->windowHandle(), static_cast<Qt::Key>(key), modifiers);
    }

    void tap(int key, Qt::KeyboardModifiers modifiers = {})
    {
        m_heldKeys.removeAll(key);
        send(QTest::Press, key, modifiers);
        send(QTest::Release, key, modifiers);
    }

    void toggle(int key)
    {
        const bool held = m_heldKeys.removeOne(key);
        if (!held)
            m_heldKeys << key;
        send(held ? QTest::Release : QTest::Press, key);
    }

    /// Now and then it drags, or uses the right button.
    void click(QWidget* widget)
    {
        const QPointer<QWindow> window = widget->window()->windowHandle();
        const QPoint from = pointIn(widget);
        const QPoint to = m_random.bounded(8) == 0 ? pointIn(widget) : from;
        const auto button = m_random.bounded(12) == 0 ? Qt::RightButton : Qt::LeftButton;
        QTest::mousePress(window, button, {}, from);
        if (window)
            QTest::mouseMove(window, to);
        QTest::mouseRelease(window ? window.data() : m_window.windowHandle(), button, {}, to);
    }

    void scroll()
    {
        QWidget* widget = visible<QWidget>();
        const QPoint point = widget->rect().center();
        QWheelEvent event(point, widget->mapToGlobal(point), {}, {0, 120 * m_random.bounded(-3, 4)},
                          Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(widget, &event);
    }

    void pressPad()
    {
        const QString button = pick(QStringList{"dpleft", "dpright", "dpup", "dpdown", "a", "b",
                                                "x", "y", "start", "rightshoulder", "-leftx"});
        if (!m_heldButtons.removeOne(button))
            m_pads.deliver({PadEvent::Kind::Pressed, 0, button});
        // A held direction would repeat into whatever opens next, a file dialog too.
        if (!PadNavigator::steersWith(button) && m_random.bounded(4) == 0)
            m_heldButtons << button;
        else
            m_pads.deliver({PadEvent::Kind::Released, 0, button});
    }

    void runCommand()
    {
        if (top() != &m_window)
            return;
        QList<QAction*> commands = m_window.menuBar()->findChildren<QAction*>();
        commands.removeIf([](QAction* action) { return action->menu() || action->isSeparator(); });
        pick(commands)->trigger();
    }

    void closeTop()
    {
        if (top() != &m_window)
            top()->close();
    }

    void playToTheEnd()
    {
        for (int piece = 0; piece < 30 && top() == &m_window; ++piece)
            tap(Qt::Key_Space);
        QTest::qWait(900);
    }

    /// Does what a window manager would, and answers file dialogs.
    void settle()
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        while (auto* dialog = qobject_cast<QFileDialog*>(top())) {
            answer(*dialog);
            QCoreApplication::processEvents();
        }
        for (QLineEdit* field : m_window.findChildren<QLineEdit*>()) {
            if (QStringList{"program", "address", "listen"}.contains(field->objectName()))
                field->setReadOnly(true);
            if (field->objectName() == "listen")
                field->setText("127.0.0.1:0");
        }
        if (!QApplication::activePopupWidget() && QApplication::activeWindow() != top()) {
            top()->activateWindow();
            QCoreApplication::processEvents();
        }
    }

    void answer(QFileDialog& dialog)
    {
        const bool saves = dialog.acceptMode() == QFileDialog::AcceptSave;
        const bool picksProgram = !saves && !dialog.nameFilters().join(' ').contains("*.json");
        const QString name = saves
                                 ? QString("%1.%2").arg(++m_filesSaved).arg(dialog.defaultSuffix())
                                 : pick(m_folder.entryList(QDir::Files));
        dialog.hide();
        if (!picksProgram && !name.isEmpty())
            emit dialog.fileSelected(m_folder.filePath(name));
        dialog.reject();
    }

    MainWindow& m_window;
    QDir m_folder;
    QRandomGenerator m_random;
    QTimer m_rescue;
    PadNavigator m_pads;
    QList<int> m_heldKeys;
    QStringList m_heldButtons;
    int m_filesSaved = 0;
};

} // namespace luofang::test
