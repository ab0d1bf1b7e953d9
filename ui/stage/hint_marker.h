#pragma once

#include "core/engine/hint_finder.h"

namespace luofang {

class Audio;
class BoardWidget;
class GameController;
class SettingsStore;

/// Outlines the engine's placement for the first seat's piece, until that piece is gone.
class HintMarker : public QObject {
public:
    HintMarker(GameController& controller, BoardWidget& board, const SettingsStore& settings,
               Audio& audio);

    /// Marks the game as assisted. It does nothing unless a piece is in play.
    void ask();

private:
    void show(const std::vector<Candidate>& candidates);
    void clear();

    GameController& m_controller;
    BoardWidget& m_board;
    const SettingsStore& m_settings;
    Audio& m_audio;
    HintFinder m_finder;
};

} // namespace luofang
