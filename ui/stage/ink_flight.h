#pragma once

#include "ui/kit/motion.h"

#include <QWidget>

namespace luofang {

/// An attack on its way from one well to another, as a drop of ink with its number of rows. It
/// passes behind the boards, and deletes itself on arrival.
class InkFlight : public QWidget {
public:
    /// The points are the stage's, and `unit` is about a cell.
    InkFlight(QWidget& stage, QPointF from, QPointF to, int rows, double unit);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QPointF placeAt(double progress) const;
    void fly();

    QPointF m_from;
    QPointF m_to;
    int m_rows;
    double m_radius;
    Motion m_motion{[this] { fly(); }};
};

} // namespace luofang
