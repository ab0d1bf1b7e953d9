#pragma once

#include "core/training/finesse_trainer.h"
#include "ui/pages/practice/stage_screen.h"

namespace luofang {

/// The finesse trainer: an outline to be reached with the fewest presses.
class FinesseScreen : public StageScreen {
    Q_OBJECT

public:
    FinesseScreen(SettingsStore& settings, Audio& audio, QWidget* parent = nullptr);

    /// Starts a new round.
    void open(int bestStreak);
    void restart() override;
    [[nodiscard]] const FinesseTrainer& trainer() const { return *m_trainer; }

signals:
    /// A streak longer than the best has grown by one.
    void recordSet(int streak);

protected:
    void command(Action action) override;

private:
    void deal();
    void onPlaced(const Event& locked);
    void showKeys();
    [[nodiscard]] QList<Figure> figures() const;

    std::optional<FinesseTrainer> m_trainer;
    std::optional<FinesseCounter> m_counter;
    int m_bestStreak = 0;
    Remark* m_result;
    Remark* m_keys;
};

} // namespace luofang
