#include "record_header.h"

#include "ui/kit/theme.h"

#include <QPainter>

namespace luofang {
namespace {

constexpr int sortArrowRoom = 12;

} // namespace

QSize RecordHeader::sizeHint() const
{
    return {0, fontMetrics().height() + 12};
}

QVariant RecordHeader::about(int section, int role) const
{
    return model()->headerData(section, Qt::Horizontal, role);
}

int RecordHeader::titleWidth(int section) const
{
    return fontMetrics().horizontalAdvance(about(section, Qt::DisplayRole).toString()) +
           (isSortIndicatorShown() ? sortArrowRoom : 0);
}

void RecordHeader::paintSection(QPainter* painter, const QRect& rect, int section) const
{
    const Theme& theme = currentTheme();
    painter->fillRect(rect, theme.panel);
    painter->fillRect(QRect(rect.bottomLeft(), rect.bottomRight()), theme.line);

    const bool sorted = isSortIndicatorShown() && sortIndicatorSection() == section;
    const int alignment = about(section, Qt::TextAlignmentRole).toInt();
    QRect title;
    painter->setPen(sorted ? theme.text : theme.muted);
    painter->drawText(rect.adjusted(padding, 0, -padding, 0), alignment,
                      about(section, Qt::DisplayRole).toString(), &title);
    if (!sorted)
        return;

    const double x = (alignment & Qt::AlignRight) != 0 ? title.left() - 8 : title.right() + 9;
    const double y = QRectF(rect).center().y();
    const double tip = sortIndicatorOrder() == Qt::DescendingOrder ? 2.5 : -2.5;
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(theme.control);
    painter->drawPolygon(QPolygonF{{{x - 4, y - tip}, {x + 4, y - tip}, {x, y + tip}}});
}

} // namespace luofang
