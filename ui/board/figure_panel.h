#pragma once

#include "figures.h"

#include <QWidget>

namespace luofang {

/// A column of figures that scales with the well. The first is the largest.
class FigurePanel : public QWidget {
public:
    using QWidget::QWidget;

    void setFigures(const QList<Figure>& figures);
    [[nodiscard]] const QList<Figure>& figures() const { return m_figures; }
    void place(const QRect& area, double captionSize);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRect rowOf(qsizetype index) const;
    [[nodiscard]] QRect valueOf(qsizetype index) const;

    QList<Figure> m_figures;
    double m_captionSize = 12;
};

} // namespace luofang
