#pragma once

#include <QWidget>

namespace luofang {

/// The garbage that is waiting, as ink that pools beside the well, with its number of rows.
class GarbageGauge : public QWidget {
public:
    using QWidget::QWidget;

    void setRows(int rows);
    /// The bottom of `area` is the well's floor.
    void place(const QRect& area, double rowHeight);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_rows = 0;
    double m_rowHeight = 20;
};

} // namespace luofang
