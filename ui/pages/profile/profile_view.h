#pragma once

#include "core/profile/profile.h"

#include <QWidget>

class QBoxLayout;
class QGridLayout;
class QLabel;

namespace luofang {

class FigureTile;
class HabitCard;
class OpenerTable;
class ProgressChart;

/// A profile as a column: the figures, the chart of one of them, the habits and the openers.
class ProfileView : public QWidget {
    Q_OBJECT

public:
    ProfileView();

    void showProfile(Profile profile);
    void arrange(bool isNarrow, double scale);
    /// The tile whose figure is on the chart.
    [[nodiscard]] QWidget* chosenTile() const;

signals:
    void drillClicked(luofang::Flaw flaw);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showChart();

    Profile m_profile;
    Profile::Measure m_measure = Profile::Measure::Accuracy;
    std::vector<FigureTile*> m_tiles;
    std::vector<HabitCard*> m_habits;
    QGridLayout* m_tileGrid;
    QLabel* m_meaning;
    ProgressChart* m_chart;
    QLabel* m_habitTitle;
    QLabel* m_noHabits;
    QBoxLayout* m_habitRow;
    QLabel* m_openerTitle;
    OpenerTable* m_openers;
};

} // namespace luofang
