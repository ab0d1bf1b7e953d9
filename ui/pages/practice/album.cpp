#include "album.h"

#include "ui/kit/paper.h"
#include "ui/kit/seal.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextDocument>

namespace luofang {
namespace {

constexpr int leafPadding = 12;
/// A picture is this many cells high where it is ten wide.
constexpr int leafRows = 6;

int rowHeightOf(const QFontMetrics& metrics)
{
    return metrics.height() * 2 + 12;
}

void drawLine(QPainter& painter, const QRect& area, const QString& text, Qt::Alignment alignment,
              const QColor& color)
{
    painter.setPen(color);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
}

class LeafPainter : public QStyledItemDelegate {
public:
    explicit LeafPainter(Album* album) : QStyledItemDelegate(album), m_album(*album) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override
    {
        return isRow() ? QSize(1, rowHeightOf(option.fontMetrics)) : m_album.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const Album::Leaf& leaf = m_album.leaves()[index.row()];
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        const bool isCurrent = m_album.marksCurrent() && index == m_album.currentIndex();
        const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
        painter->save();
        const int gap = isRow() ? 1 : 3;
        const QRect sheet = option.rect.adjusted(gap, gap, -gap, -gap);
        if (!isRow())
            drawSheet(*painter, sheet);
        if (hasFocus || isCurrent || isHovered) {
            drawPanel(*painter, sheet, withAlpha(theme.control, isCurrent ? 0.12 : 0),
                      hasFocus || isCurrent ? theme.control : theme.muted, 0, hasFocus ? 2 : 1);
        }

        const int line = option.fontMetrics.height();
        QRect picture = option.rect.adjusted(leafPadding, leafPadding, -leafPadding, 0);
        picture.setHeight(picture.width() / 10 * leafRows);
        QRect words = option.rect.adjusted(6, leafPadding + picture.height() + 4, -6, 0);
        if (isRow()) {
            picture = sheet.adjusted(4, 4, 0, -4);
            picture.setWidth(picture.height() * 10 / leafRows);
            words = sheet.adjusted(picture.width() + 12, leaf.caption.isEmpty() ? 5 + line / 2 : 5,
                                   -4, 0);
        }
        const QRect well = paintThumbnail(*painter, picture, leaf.picture, leaf.ink);
        if (!leaf.seal.isEmpty()) {
            const double size = 0.3 * picture.width();
            const Seal seal{leaf.seal, Seal::Shape::Round, {}, 14 * scatter(index.row()) - 7};
            seal.draw(*painter, QPointF(picture.right(), well.top()) + QPointF(-0.43, 0.43) * size,
                      size);
        }
        words.setHeight(line);
        const Qt::Alignment alignment = isRow() ? Qt::AlignLeft : Qt::AlignHCenter;
        drawLine(*painter, words, leaf.title, alignment, theme.text);
        drawLine(*painter, words.translated(0, line), leaf.caption, alignment, theme.muted);
        painter->restore();
    }

private:
    [[nodiscard]] bool isRow() const { return m_album.binding() == Album::Binding::Rows; }

    const Album& m_album;
};

} // namespace

Album::Album(Binding binding, QWidget* parent) : QListWidget(parent), m_binding(binding)
{
    if (binding == Binding::Leaves) {
        setViewMode(IconMode);
        setMovement(Static);
    } else {
        setFocusPolicy(Qt::TabFocus);
        setUniformItemSizes(true);
    }
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new LeafPainter(this));
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
}

void Album::setLeaves(std::vector<Leaf> leaves, int current)
{
    const QSignalBlocker quiet(this);
    if (leaves.size() != m_leaves.size()) {
        clear();
        addItems(QStringList(std::ssize(leaves)));
    }
    m_leaves = std::move(leaves);
    for (int i = 0; i < count(); ++i) {
        const Leaf& leaf = m_leaves[i];
        QStringList spoken{leaf.title, leaf.caption, leaf.sealMeaning};
        spoken.removeAll(QString());
        item(i)->setText(leaf.title);
        item(i)->setData(Qt::AccessibleTextRole, spoken.join(", "));
        if (!leaf.tip.isEmpty() || !item(i)->toolTip().isEmpty())
            item(i)->setToolTip(leaf.tip.isEmpty()
                                    ? QString()
                                    : Qt::convertFromPlainText(leaf.tip, Qt::WhiteSpaceNormal));
    }
    fitGrid();
    setCurrentRow(std::min(current, count() - 1));
    viewport()->update();
    updateGeometry();
}

bool Album::isLong() const
{
    return m_binding == Binding::Rows && count() > 2;
}

QSize Album::sizeHint() const
{
    if (m_binding == Binding::Leaves)
        return QListWidget::sizeHint();
    const int row = rowHeightOf(fontMetrics());
    return {0, isLong() ? row * 3 / 2 : row * std::max(count(), 1)};
}

QSize Album::minimumSizeHint() const
{
    return m_binding == Binding::Rows ? sizeHint() : QListWidget::minimumSizeHint();
}

void Album::keyPressEvent(QKeyEvent* event)
{
    if (!isEnter(*event))
        QListWidget::keyPressEvent(event);
    else if (currentRow() >= 0)
        emit confirmed(currentRow());
}

void Album::resizeEvent(QResizeEvent* event)
{
    fitGrid();
    QListWidget::resizeEvent(event);
}

void Album::fitGrid()
{
    if (m_binding == Binding::Rows)
        return;
    const int line = fontMetrics().height();
    const int lines = std::ranges::all_of(m_leaves, &QString::isEmpty, &Leaf::caption) ? 1 : 2;
    const int room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - 2;
    const int width = room / std::clamp(room / (7 * line), 2, 6);
    const int cell = (width - 2 * leafPadding) / 10;
    const QSize grid(width, leafRows * cell + 2 * leafPadding + lines * line + 4);
    if (grid != gridSize())
        setGridSize(grid);
}

} // namespace luofang
