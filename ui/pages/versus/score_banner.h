#pragma once

#include "core/match/series.h"

#include <QWidget>

namespace luofang {

/// The score in rounds, above the wells. Of two, each has a mark for each round that it takes to
/// win; more have their score beside their names.
class ScoreBanner : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// With a `callKey`, it says that this key ends the round.
    void showSeries(const Series& series, const QString& callKey);
    /// In pixels. The banner's height follows.
    void setTextSize(int size);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<int> m_wins;
    QString m_callKey;
    int m_firstTo = 1;
    int m_textSize = 13;
};

} // namespace luofang
