#pragma once

#include "tests/support/test_home.h"
#include "ui/pages/solo/play_page.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTest>

namespace luofang::test {

/// The whole window, with a home folder of its own for each test.
class WindowFixture : public QObject {
protected:
    struct App {
        Services services;
        Appearance appearance{services.settings};
        MainWindow window{services, appearance};
    };
    std::optional<test::PlayerHome> m_home;
    std::unique_ptr<App> m_app;

    void launchInNewHome()
    {
        m_home.emplace();
        launch();
    }
    void launch()
    {
        if (m_app)
            m_app->window.close();
        m_app.reset();
        m_app = std::make_unique<App>();
        // A test that happens to take two seconds must not meet with reviews.
        m_app->services.reviewQueue.setIdleDelay(std::nullopt);
        m_app->window.navigator().recoverGames();
        m_app->window.show();
        QVERIFY(QTest::qWaitForWindowActive(&m_app->window));
    }
    static void hit(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        QCoreApplication::processEvents();
    }
    [[nodiscard]] QString page() const
    {
        return m_app->window.navigator().currentPage()->objectName();
    }
    [[nodiscard]] GameController& controller() const
    {
        return m_app->window.findChild<PlayPage*>()->controller();
    }
    [[nodiscard]] const Game& game() const { return controller().game(); }
    [[nodiscard]] QSlider* slider() const
    {
        return m_app->window.findChild<QSlider*>("speedSlider");
    }
    [[nodiscard]] QStringList texts() const
    {
        QStringList all;
        for (const QLabel* label : m_app->window.findChildren<QLabel*>())
            all << (label->isVisible() ? label->text() : QString());
        for (const QPushButton* button : m_app->window.findChildren<QPushButton*>())
            all << (button->isVisible()
                        ? QStringList{button->text(), button->accessibleDescription()}
                        : QStringList());
        if (const auto* scroll = m_app->window.findChild<QWidget*>("scroll");
            scroll != nullptr && scroll->isVisible())
            all << scroll->accessibleName();
        return all;
    }
    void dropPieces(int count) const
    {
        for (int i = 0; i < count && !game().isOver(); ++i) {
            for (int shifts = 0; shifts < (i % 3 == 0 ? 0 : 4); ++shifts)
                hit(i % 3 == 1 ? Qt::Key_Left : Qt::Key_Right);
            hit(Qt::Key_Space);
        }
    }
    /// What the history holds, once the games that have ended are in it.
    [[nodiscard]] GameRecords stored() const
    {
        m_app->window.saveEverything();
        m_app->services.history.flush();
        return *History().all();
    }
};

} // namespace luofang::test
