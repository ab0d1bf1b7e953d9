#include "puzzle_list.h"

#include "core/base/language.h"
#include "core/formats/board_text.h"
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
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isCurrent ? QPen(theme.accent, 2)
                                  : QPen(isHovered ? theme.muted : theme.line));
        painter->setBrush(theme.panel);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(3.5, 3.5, -3.5, -3.5), 8, 8);

        const QRect inner =
            option.rect.adjusted(tilePadding, tilePadding, -tilePadding, -tilePadding);
        const int cell = inner.width() / 10;
        const QRect well(inner.left() + (inner.width() - 10 * cell) / 2, inner.top(), 10 * cell,
                         thumbnailRows * cell);
        painter->fillRect(well, theme.well);
        const QStringList rows = index.data(rowsRole).toStringList();
        const QColor filled =
            isSolved ? mixed(theme.well, theme.good, 0.7) : theme.colorOf(Cell::Garbage);
        for (int y = 0; y < rows.size(); ++y) {
            const int top = well.bottom() + 1 - static_cast<int>(rows.size() - y) * cell;
            for (int x = 0; x < rows[y].size(); ++x) {
                if (rows[y][x] != letterOf(Cell::Empty))
                    painter->fillRect(well.left() + x * cell, top, cell - 1, cell - 1, filled);
            }
        }

        const QRect caption = option.rect.adjusted(6, tilePadding + well.height(), -6, -4);
        const QString title = (isSolved ? "✓ " : "") + index.data().toString();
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
