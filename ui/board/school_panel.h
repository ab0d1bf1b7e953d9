#pragma once

#include "school_figures.h"

#include <QWidget>

namespace luofang {

/// Shows `SchoolFigures` as a small table under the queue.
class SchoolPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SchoolPanel)

public:
    using QWidget::QWidget;

    void setFigures(SchoolFigures figures);
    void place(const QRect& area, double captionSize);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// `count` lines of the table, from line `first`.
    [[nodiscard]] QRect lines(qsizetype first, int count = 1) const;
    [[nodiscard]] QRect meter() const { return lines(m_figures.rows.size()); }
    [[nodiscard]] double textSize() const;
    void paintRow(QPainter& painter, const QRect& line, const Figure& figure) const;
    void paintMeter(QPainter& painter) const;
    void paintPieces(QPainter& painter, const QRect& area) const;

    SchoolFigures m_figures;
    double m_captionSize = 12;
};

} // namespace luofang
