#pragma once

#include "game.h"
#include "settings.h"

#include <QWidget>

namespace luofang {

/// Cells to point out on the board.
struct Mark {
    enum class Style : std::uint8_t {
        Outline, ///< a line around the cells, in `color`
        Tint,    ///< the same, with a wash inside
        Tiles,   ///< drawn as blocks of `cell`, as if they were there
    };

    std::vector<Point> cells;
    Style style = Style::Outline;
    QColor color;
    Cell cell = Cell::Garbage;
    QString label; ///< a character or two, on the first cell

    friend bool operator==(const Mark&, const Mark&) = default;
};

class BoardWidget : public QWidget {
    Q_OBJECT

public:
    void setMarks(std::vector<Mark> marks);
    /// False hides the piece in play and its ghost.
    void setPieceVisible(bool visible);
    /// The cell under a point of the widget, for painting with the mouse.
    [[nodiscard]] std::optional<Point> cellAt(QPointF position) const;
};

} // namespace luofang
