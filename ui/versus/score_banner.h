#pragma once

#include "settings.h"

#include <QWidget>

namespace luofang {

/// The score in rounds, above the two wells, with a mark for each round that it takes to win.
class ScoreBanner : public QWidget {
    Q_OBJECT

public:
    explicit ScoreBanner(QWidget* parent = nullptr);

    void setTerms(const VersusSettings& terms);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::array<int, 2> m_wins{};
    int m_firstTo = 1;
};

} // namespace luofang
