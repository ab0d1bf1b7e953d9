#pragma once

#include "core/rules/scoring.h"

#include <QCoreApplication>
#include <QWidget>

namespace luofang {

/// The seals of a combo and of back-to-backs, which gather down the margin with their counts.
class StreakPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(StreakPanel)

public:
    using QWidget::QWidget;

    void setStreak(const Streak& streak);
    /// `unit` is about a cell. Beside the queue the seals hang from the top, and else they stand on
    /// the bottom.
    void place(const QRect& area, double unit, Qt::Alignment alignment);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_combo = 0;
    int m_chain = 0;
    double m_unit = 20;
    Qt::Alignment m_alignment;
};

} // namespace luofang
