#pragma once

#include "progress_series.h"

#include <QWidget>

namespace luofang {

/// Draws a series: a dot for each game, its running average and the best so far. The pointer or
/// the arrow keys pick the game whose figures stand above it.
class ProgressChart : public QWidget {
    Q_OBJECT

public:
    explicit ProgressChart(QWidget* parent);

    void setSeries(ProgressSeries series, const QString& whenEmpty);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int count() const { return static_cast<int>(m_series.steps.size()); }
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] QPointF placeOf(const QRectF& area, int game, double value) const;
    /// Of the picked game, its average and the best by then.
    [[nodiscard]] QStringList figures() const;
    void pick(int game);
    void paintAxes(QPainter& painter, const QRectF& area) const;
    void paintGames(QPainter& painter, const QRectF& area) const;
    void paintFigures(QPainter& painter) const;

    ProgressSeries m_series;
    std::vector<double> m_ticks;
    QString m_whenEmpty;
    int m_picked = 0;
};

} // namespace luofang
