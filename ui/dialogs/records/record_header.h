#pragma once

#include <QHeaderView>

namespace luofang {

/// Quiet column titles over a hairline. The one that the table is sorted by has an arrow.
class RecordHeader : public QHeaderView {
public:
    /// Between a column's edge and its text, in the titles and the rows alike.
    static constexpr int padding = 6;

    explicit RecordHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

    [[nodiscard]] QSize sizeHint() const override;
    /// The room that a title takes, with its arrow.
    [[nodiscard]] int titleWidth(int section) const;

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;

private:
    [[nodiscard]] QVariant about(int section, int role) const;
};

} // namespace luofang
