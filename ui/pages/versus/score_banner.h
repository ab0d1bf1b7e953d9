#pragma once

#include "core/store/settings.h"

#include <QWidget>

namespace luofang {

/// The score in rounds, above the two wells, with a mark for each round that it takes to win.
class ScoreBanner : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setTerms(const VersusSettings& terms);
    /// In pixels. The banner's height follows.
    void setTextSize(int size);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::array<int, 2> m_wins{};
    int m_firstTo = 1;
    int m_textSize = 13;
};

} // namespace luofang
