#pragma once

#include "trainer_screen.h"

namespace luofang {

/// A 4-wide combo, for as long as every piece clears a line.
class ComboScreen : public TrainerScreen {
    Q_OBJECT

public:
    ComboScreen(SettingsStore& settings, Audio& audio, TrainingLog& log, QWidget* parent = nullptr);

    void open() { deal(); }

protected:
    void deal() override;
    void tryAgain() override;
    void hint() override;
    void settle() override;

private:
    void startOn(const Setup& setup);
    void onPlaced(const Event& locked);
    void onBroken();

    Setup m_setup;
    /// Before each of the last few moves, and now.
    std::vector<Game> m_games;
    std::vector<Cells> m_played;
    int m_combo = 0;
    int m_unaided = 0; ///< the part of it before any hint, on a first try
    bool m_counts = true;
};

} // namespace luofang
