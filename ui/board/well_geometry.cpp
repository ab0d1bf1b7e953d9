#include "well_geometry.h"

#include <cmath>

namespace luofang {

WellGeometry WellGeometry::fitted(QSize space) const
{
    WellGeometry fit = *this;
    fit.cell = std::max(1, (sideways ? space.width() : space.height()) / (rows + skyRows));
    while (fit.cell > 1 && fit.size().boundedTo(space) != fit.size())
        --fit.cell;
    return fit;
}

int WellGeometry::wall() const
{
    return std::array{std::max(2, cell / 5), cell, std::max(3, cell * 3 / 8)}[indexOf(walls)];
}

QSize WellGeometry::size() const
{
    const QSize upright(columns * cell + 2 * wall(), (rows + skyRows) * cell + wall() + roof());
    return sideways ? upright.transposed() : upright;
}

QRect WellGeometry::area(double x, double y, double width, double height) const
{
    const int across = wall() + qRound(x * cell);
    const int up = qRound(y * cell);
    const QSize extent(qRound(width * cell), qRound(height * cell));
    if (sideways)
        return {QPoint(wall() + up, across), extent.transposed()};
    return {QPoint(across, roof() + (rows + skyRows) * cell - up - extent.height()), extent};
}

QRect WellGeometry::boundsOf(std::span<const Point> cells) const
{
    QRect bounds;
    for (const Point p : cells)
        bounds |= rectOf(p);
    return bounds;
}

Point WellGeometry::cellAt(QPointF position) const
{
    const double across = (sideways ? position.y() : position.x()) - wall();
    const double up =
        sideways ? position.x() - wall() : roof() + (rows + skyRows) * cell - position.y();
    return {static_cast<int>(std::floor(across / cell)), static_cast<int>(std::floor(up / cell))};
}

} // namespace luofang
