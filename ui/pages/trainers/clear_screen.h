#pragma once

#include "trainer_screen.h"

namespace luofang {

/// Perfect clears of four lines, on deals that allow them, for a streak.
class ClearScreen : public TrainerScreen {
    Q_OBJECT

public:
    ClearScreen(SettingsStore& settings, Audio& audio, TrainingLog& log, QWidget* parent = nullptr);

    void open();
    [[nodiscard]] int streak() const { return m_streak; }

protected:
    void deal() override;
    void tryAgain() override;
    void hint() override;
    void settle() override;

private:
    /// A position of the clear in hand.
    struct Stop {
        Game game;
        int lines = trainedClearLines; ///< that are left
        std::optional<Cells> played;
    };

    [[nodiscard]] int best() const;
    void startOn(const Setup& setup);
    void startClear();
    void onPlaced(const Event& locked);
    void onCleared();
    void fail();
    void showLoss(const std::optional<LostClear>& lost);
    void refresh();

    QComboBox* m_course;
    QPushButton* m_giveUp;
    std::vector<Stop> m_stops;
    std::size_t m_retryAt = 0; ///< the stop at which it was lost
    int m_piecesBefore = 0;    ///< of the clears before this one
    bool m_counts = true;      ///< no hint has been taken, and it is a first try
    bool m_isDecided = false;  ///< this deal has been cleared or failed once
    int m_streak = 0;
    int m_longest = 0; ///< of this course since the screen was opened
    ClearCourse m_streakCourse = ClearCourse::First;
    SearchWorker m_hints;
};

} // namespace luofang
