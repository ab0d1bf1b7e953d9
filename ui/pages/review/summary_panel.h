#pragma once

#include <QWidget>

class QLabel;

namespace luofang {

class GradeChart;
class ReviewSummary;

/// The game at a glance: its accuracy, how many moves got each grade, and the costliest habit.
class SummaryPanel : public QWidget {
    Q_OBJECT

public:
    explicit SummaryPanel(QWidget* parent = nullptr);

    /// Until `settled`, the absence of a bad habit is not yet praised.
    void showSummary(const ReviewSummary& summary, bool settled);

private:
    GradeChart* m_chart;
    QLabel* m_habit;
    QLabel* m_advice;
};

} // namespace luofang
