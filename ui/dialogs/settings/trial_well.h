#pragma once

#include "core/match/game_controller.h"

#include <QWidget>

namespace luofang {

class Audio;
class SettingsStore;

/// An endless game for trying out handling and keys. It runs only while it has the focus.
class TrialWell : public QWidget {
    Q_OBJECT

public:
    TrialWell(SettingsStore& settings, Audio& audio, QWidget* parent = nullptr);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void restart();

    SettingsStore& m_settings;
    GameController* m_controller;
};

} // namespace luofang
