#pragma once

#include <QScrollArea>

namespace luofang {

/// Scrolls a column that is too high for its room. It asks for the width that the column needs, so
/// nothing is cut off at the side. It has no frame and no background, and takes no focus.
class ColumnScroller : public QScrollArea {
public:
    explicit ColumnScroller(QWidget* column);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
};

} // namespace luofang
