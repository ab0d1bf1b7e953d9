#pragma once

#include "move_marks.h"

namespace luofang {

/// The key to the colours on the review's board, in one line.
class MarkKey : public QWidget {
public:
    MarkKey();

    void showMeanings(std::vector<MarkMeaning> meanings);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<MarkMeaning> m_meanings;
};

} // namespace luofang
