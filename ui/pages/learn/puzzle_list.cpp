#include "puzzle_list.h"

#include "core/base/language.h"
#include "core/formats/board_text.h"
#include "ui/kit/paper.h"
#include "ui/kit/seal.h"
#include "ui/kit/seal_words.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace luofang {
namespace {

constexpr int rowsRole = Qt::UserRole;
constexpr int solvedRole = Qt::UserRole + 1;
constexpr int thumbnailRows = 6;
constexpr int tilePadding = 12;

/// In ink wash, darker towards the surface, as the mountains are.
void paintBoard(QPainter& painter, const QRect& well, const QStringList& rows)
{
    const Theme& theme = currentTheme();
    const int cell = well.width() / 10;
    for (int y = 0; y < rows.size(); ++y) {
        const int top = well.bottom() + 1 - static_cast<int>(rows.size() - y) * cell;
        const QColor ink =
            theme.isPainterly()
                ? mixed(mixed(theme.colorOf(Cell::J), theme.good, std::min(1.0, 0.25 + 0.15 * y)),
                        theme.panel, std::min(0.65, 0.2 + 0.09 * y))
                : theme.colorOf(Cell::Garbage);
        for (int x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x] != letterOf(Cell::Empty))
                painter.fillRect(well.left() + x * cell, top, cell - 1, cell - 1, ink);
        }
    }
    if (theme.isPainterly())
        painter.fillRect(well, speckles(withAlpha(theme.panel, 0.5)));
}

class PuzzleTile : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override
    {
        return static_cast<const QListView*>(option.widget)->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const bool isSolved = index.data(solvedRole).toBool();
        const bool isCurrent = option.state.testFlag(QStyle::State_HasFocus);
        const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
        painter->save();
        const QRect leaf = option.rect.adjusted(3, 3, -3, -3);
        drawSheet(*painter, leaf);
        if (isCurrent || isHovered)
            drawPanel(*painter, leaf, Qt::transparent, isCurrent ? theme.control : theme.muted, 0,
                      isCurrent ? 2 : 1);

        const QRect inner =
            option.rect.adjusted(tilePadding, tilePadding, -tilePadding, -tilePadding);
        const int cell = inner.width() / 10;
        const QRect well(inner.left() + (inner.width() - 10 * cell) / 2, inner.top(), 10 * cell,
                         thumbnailRows * cell);
        paintBoard(*painter, well, index.data(rowsRole).toStringList());
        if (isSolved) {
            const Seal seal{
                seal_words::solved, Seal::Shape::Round, {}, 14 * scatter(index.row()) - 7};
            seal.draw(*painter, well.topRight() + QPointF(-1.3, 1.3) * cell, 3 * cell);
        }

        const QRect caption = option.rect.adjusted(6, tilePadding + well.height(), -6, -4);
        const QString title = index.data().toString();
        painter->setPen(theme.text);
        painter->drawText(caption, Qt::AlignCenter,
                          option.fontMetrics.elidedText(title, Qt::ElideRight, caption.width()));
        painter->restore();
    }
};

} // namespace

std::size_t firstUnsolved(const Chapter& chapter, const LessonProgress& progress)
{
    for (std::size_t i = 0; i < chapter.puzzles.size(); ++i) {
        if (!progress.isSolved(chapter.puzzles[i].id))
            return i;
    }
    return 0;
}

PuzzleList::PuzzleList(QWidget* parent) : QListWidget(parent)
{
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new PuzzleTile(this));
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { emit chosen(index.row()); });
}

void PuzzleList::showChapter(const Chapter& chapter, const LessonProgress& progress)
{
    clear();
    for (const Puzzle& puzzle : chapter.puzzles) {
        const bool isSolved = progress.isSolved(puzzle.id);
        const QString title = dataText(puzzle.title);
        auto* item = new QListWidgetItem(title, this);
        item->setData(rowsRole, boardRows(*puzzle.position.board));
        item->setData(solvedRole, isSolved);
        item->setData(Qt::AccessibleTextRole, isSolved ? tr("%1, solved").arg(title) : title);
        item->setToolTip(title + '\n' + puzzle.goal.text());
    }
    setCurrentRow(static_cast<int>(firstUnsolved(chapter, progress)));
}

void PuzzleList::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event))
        emit chosen(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

void PuzzleList::resizeEvent(QResizeEvent* event)
{
    const int line = fontMetrics().height();
    const int room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - 2;
    const int width = room / std::clamp(room / (7 * line), 1, 6);
    const int cell = (width - 2 * tilePadding) / 10;
    setGridSize({width, thumbnailRows * cell + 2 * tilePadding + line + 4});
    QListWidget::resizeEvent(event);
}

} // namespace luofang
