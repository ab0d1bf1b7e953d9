#pragma once

#include "player_standing.h"
#include "ui/kit/page.h"

class QLabel;
class QPushButton;

namespace luofang {

class SealCalendar;
class SettingsStore;

/// A month with a seal on each day whose game was played, the streak, and the way into today's.
class DailyPage : public Page {
    Q_OBJECT

public:
    explicit DailyPage(SettingsStore& settings, QWidget* parent = nullptr);

    void setStanding(const PlayerStanding& standing);

signals:
    void playRequested();
    void scoresRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void turnMonth(int months);
    void refresh();

    PlayerStanding m_standing;
    QDate m_month; ///< its first day
    QWidget* m_sheet;
    QLabel* m_title;
    QLabel* m_streak;
    QLabel* m_monthName;
    QPushButton* m_earlier;
    QPushButton* m_later;
    SealCalendar* m_calendar;
    QPushButton* m_play;
    QPushButton* m_scores;
    QPushButton* m_back;
};

} // namespace luofang
