#pragma once

#include "core/profile/profile.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace luofang {

/// A habit, how it is going, and the button that drills it.
class HabitCard : public QWidget {
    Q_OBJECT

public:
    HabitCard();

    /// `place` counts from 1.
    void showHabit(const Profile::Habit& habit, int place);

signals:
    void drillClicked(luofang::Flaw flaw);

private:
    Flaw m_flaw = Flaw::None;
    QLabel* m_title;
    QLabel* m_rate;
    QLabel* m_trend;
    QLabel* m_advice;
    QPushButton* m_drill;
};

} // namespace luofang
