#pragma once

#include "core/store/settings_store.h"
#include "ui/input/player_input.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

namespace luofang::test {

/// A focused page with a button on it, and a log of what its `PlayerInput` reports.
struct InputStage {
    QTemporaryDir folder;
    SettingsStore settings{folder.filePath("settings.json")};
    QStringList log; ///< such as "+left" and "-hard2", the digit being the second seat's
    int clicks = 0;
    QWidget page;
    QPushButton* button = new QPushButton(&page);
    PlayerInput* input = new PlayerInput(&page, settings);

    InputStage()
    {
        const auto note = [this](const char* sign) {
            return [this, sign](Action action, int seat) {
                static const QStringList names =
                    QString("left right down cw ccw flip hold hard pause restart leave hint")
                        .split(' ');
                log << sign + names[indexOf(action)] + (seat == 1 ? "2" : "");
            };
        };
        QObject::connect(input, &PlayerInput::pressed, note("+"));
        QObject::connect(input, &PlayerInput::released, note("-"));
        QObject::connect(input, &PlayerInput::interrupted, [this] { log << "interrupted"; });
        QObject::connect(button, &QPushButton::clicked, [this] { ++clicks; });
        (new QVBoxLayout(&page))->addWidget(button);
        page.show();
        page.activateWindow();
        page.setFocus();
        [this] { QVERIFY(QTest::qWaitForWindowActive(&page)); }();
    }

    QString take() { return std::exchange(log, {}).join(' '); }
};

} // namespace luofang::test
