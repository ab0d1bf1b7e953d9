#pragma once

#include "core/engine/hint_finder.h"

#include <QCoreApplication>

namespace luofang {

class Audio;
class GameController;
class GameView;
class SettingsStore;

/// Outlines the engine's placement for the first seat's piece, until that piece is gone.
class HintMarker : public QObject {
    Q_DECLARE_TR_FUNCTIONS(HintMarker)

public:
    HintMarker(GameController& controller, GameView& view, const SettingsStore& settings,
               Audio& audio);

    /// Marks the game as assisted, and says so the first time. It does nothing unless a piece is in
    /// play.
    void ask();

private:
    void show(const std::vector<Candidate>& candidates);
    void clear();

    GameController& m_controller;
    GameView& m_view;
    const SettingsStore& m_settings;
    Audio& m_audio;
    HintFinder m_finder;
};

} // namespace luofang
