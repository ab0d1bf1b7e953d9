#include "thumbnail.h"

#include "ui/kit/paper.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace luofang {
namespace {

constexpr int smallestThumbnailCell = 4;

QColor washAt(int depth)
{
    const Theme& theme = currentTheme();
    if (!theme.isPainterly())
        return theme.colorOf(Cell::Garbage);
    return mixed(mixed(theme.colorOf(Cell::J), theme.good, std::min(1.0, 0.25 + 0.15 * depth)),
                 theme.panel, std::min(0.65, 0.2 + 0.09 * depth));
}

} // namespace

QRect paintThumbnail(QPainter& painter, const QRect& area, const Board& board, ThumbnailInk ink)
{
    const Theme& theme = currentTheme();
    const bool isWash = ink == ThumbnailInk::Wash;
    const int height = board.stackHeight();
    const int cell =
        std::max(1, std::min(area.width() / board.width(),
                             std::max(smallestThumbnailCell, area.height() / std::max(1, height))));
    const int rows = std::min(height, area.height() / cell);
    const QRect well(area.left() + (area.width() - board.width() * cell) / 2, area.top(),
                     board.width() * cell, area.height());
    if (!isWash)
        painter.fillRect(well, withAlpha(theme.line, 0.2));

    for (int depth = 0; depth < rows; ++depth) {
        for (int x = 0; x < board.width(); ++x) {
            const Point at{x, height - 1 - depth};
            const Cell content = board.at(at);
            if (content == Cell::Empty)
                continue;
            // The cells of a piece run together.
            const auto gapTo = [&](Point next) {
                return !isWash && board.contains(next) && board.at(next) == content ? 0 : 1;
            };
            const QColor grey = mixed(theme.colorOf(Cell::Garbage), theme.panel, 0.25);
            painter.fillRect(well.left() + x * cell, well.bottom() + 1 - (rows - depth) * cell,
                             cell - gapTo(at + Point{1, 0}), cell - gapTo(at + Point{0, -1}),
                             isWash                     ? washAt(depth)
                             : content == Cell::Garbage ? grey
                                                        : theme.colorOf(content));
        }
    }
    if (theme.isPainterly())
        painter.fillRect(well, speckles(withAlpha(theme.panel, isWash ? 0.5 : 0.3)));
    return well;
}

} // namespace luofang
