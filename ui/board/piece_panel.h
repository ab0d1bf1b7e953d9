#pragma once

#include "core/field/rotation.h"
#include "tiles.h"

#include <QWidget>

namespace luofang {

/// A captioned card with pieces on it: the hold, or the queue.
class PiecePanel : public QWidget {
public:
    struct Item {
        Cells shape{};
        Cell cell = Cell::Empty;

        friend bool operator==(const Item&, const Item&) = default;
    };

    struct Content {
        QString caption;
        int places = 0;
        int rowsEach = 2; ///< how tall a piece may be
        std::vector<Item> items;
        bool dimmed = false;
        bool patterns = false;
        std::optional<int> bagEndsAfter; ///< this many of the items

        friend bool operator==(const Content&, const Content&) = default;
    };

    using QWidget::QWidget;

    void setContent(Content content);
    [[nodiscard]] const Content& content() const { return m_content; }
    /// Takes the height that its pieces need at this width, or as much of it as there is.
    void place(QPoint topLeft, int width, int maxHeight, double captionSize);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int captionHeight() const { return qRound(m_captionSize * 1.75); }
    [[nodiscard]] double cellsHigh() const;
    [[nodiscard]] QRect card() const { return rect().adjusted(0, captionHeight(), 0, 0); }
    /// The plain part of the card, where the pieces lie.
    [[nodiscard]] QRect interior() const;

    Content m_content;
    double m_captionSize = 12;
    Tiles m_tiles;
};

} // namespace luofang
