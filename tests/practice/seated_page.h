#pragma once

// Drives the practice or the learn page as a player would, by keys and clicks.

#include "core/formats/board_text.h"
#include "core/formats/presets.h"
#include "core/store/settings_store.h"
#include "core/training/drill.h"
#include "ui/audio/audio.h"
#include "ui/pages/practice/stage_screen.h"

#include <QApplication>
#include <QInputDialog>
#include <QScrollArea>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>

namespace luofang::test {

/// An I that should go down the well at the right, and was laid over it instead.
inline Drill quadDrill()
{
    Setup setup = presetSetup("modern", "marathon");
    setup.position = {*parseBoard(QStringList(8, "XXXXXXXXX_").join('/')), *parseQueue("ISZSZO")};
    return {
        .setup = setup, .played = {{{6, 8}, {7, 8}, {8, 8}, {9, 8}}}, .verdict = Verdict::Blunder};
}

template <class PageType>
struct Seated {
    QTemporaryDir folder;
    SettingsStore settings{folder.filePath("settings.json")};
    Audio audio{settings};
    PageType page{settings, audio};

    Seated()
    {
        settings.update([](Settings& s) {
            s.sound.muted = true;
            s.handling.das = Millis{400}; // so that a tap stays a tap on a busy machine
        });
        page.resize(800, 560);
        page.show();
        page.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&page);
    }

    /// The one of that type and name that is on screen.
    template <class Widget = QAbstractButton>
    Widget* shown(const QString& name = {}) const
    {
        for (Widget* widget : page.template findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }
    [[nodiscard]] PracticeStage& stage() const { return *shown<PracticeStage>(); }
    [[nodiscard]] Sandbox& sandbox() const { return stage().sandbox(); }
    [[nodiscard]] QString rows() const { return boardRows(sandbox().game().board()).join('/'); }
    [[nodiscard]] QString said(const QString& name) const
    {
        const QWidget* remark = shown<QWidget>(name);
        return remark != nullptr ? remark->findChild<QLabel*>()->text() : QString();
    }

    void click(const QString& name) const { QTest::mouseClick(shown(name), Qt::LeftButton); }
    /// Presses keys where the focus is, with time between for the game to tell them from repeats.
    void type(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers = {}) const
    {
        for (const Qt::Key key : keys) {
            QTest::keyClick(QApplication::focusWidget(), key, modifiers);
            QTest::qWait(15);
        }
    }
    void control(Qt::Key key) const { type({key}, Qt::ControlModifier); }

    /// Fills in the dialog that asks for a line.
    void answer(const QString& text)
    {
        shown<QInputDialog>()->setTextValue(text);
        shown<QInputDialog>()->accept();
        page.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&page);
    }

    /// Whether all that is on the side card can be seen without scrolling.
    [[nodiscard]] bool fits() const
    {
        QCoreApplication::processEvents();
        const auto* scroll = shown<QScrollArea>();
        return page.size() == QSize(800, 560) && !scroll->verticalScrollBar()->isVisible() &&
               scroll->widget()->width() <= scroll->viewport()->width();
    }
};

} // namespace luofang::test
