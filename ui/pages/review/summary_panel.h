#pragma once

#include <QWidget>

#include <span>

class QLabel;

namespace luofang {

class GradeChart;
struct PlayedOpening;
class ReviewSummary;

/// The game at a glance: its accuracy, how many moves got each grade, and the costliest habit.
class SummaryPanel : public QWidget {
    Q_OBJECT

public:
    explicit SummaryPanel(QWidget* parent = nullptr);

    /// Until `settled`, the absence of a bad habit is not yet praised.
    void showSummary(const ReviewSummary& summary, bool settled);
    /// Names the first.
    void showOpenings(std::span<const PlayedOpening> openings);

private:
    GradeChart* m_chart;
    QLabel* m_habit;
    QLabel* m_advice;
    QLabel* m_opening;
};

} // namespace luofang
