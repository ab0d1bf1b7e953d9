#include "move_list.h"

#include "core/coach/coach_words.h"
#include "core/coach/game_reviewer.h"
#include "ui/kit/theme.h"
#include "verdict_look.h"

#include <QAbstractItemDelegate>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace luofang {

class MoveListModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void reset(const GameReviewer* reviewer, MoveList::Topic topic)
    {
        constexpr std::size_t mostRows = 200;
        beginResetModel();
        m_reviewer = reviewer;
        m_topic = topic;
        m_moves.clear();
        if (reviewer != nullptr) {
            constexpr std::array rankings{costliestMoves, finestMoves, slowestMoves,
                                          clumsiestMoves};
            m_moves = rankings[indexOf(topic)](reviewer->moves(), mostRows);
        }
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_moves.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        return QString(title(index.row()) + '\n' + sentence(index.row()));
    }

    [[nodiscard]] const std::vector<int>& moves() const { return m_moves; }
    [[nodiscard]] bool isAboutKeys() const { return m_topic == MoveList::Topic::Finesse; }
    [[nodiscard]] const ReviewedMove& at(int row) const
    {
        return m_reviewer->moves()[m_moves[row]];
    }
    [[nodiscard]] Board boardAt(int row) const
    {
        return m_reviewer->turns().at(m_moves[row]).situation.board();
    }
    [[nodiscard]] QString title(int row) const
    {
        QString what = CoachWords::verdict(at(row).judgement.verdict);
        if (isAboutKeys())
            what = MoveList::tr("%n extra press(es)", nullptr, at(row).finesse.faults());
        else if (m_topic == MoveList::Topic::Time)
            what = CoachWords::seconds(at(row).took);
        return MoveList::tr("Move %1 · %2").arg(m_moves[row] + 1).arg(what);
    }
    [[nodiscard]] QString sentence(int row) const
    {
        return isAboutKeys() ? CoachWords::keys(at(row).finesse.shortest)
                             : CoachWords::reason(at(row).judgement);
    }
    [[nodiscard]] QString emptyText() const
    {
        if (m_reviewer == nullptr || m_reviewer->reviewed() == 0 || !m_reviewer->isComplete())
            return {};
        switch (m_topic) {
        case MoveList::Topic::Cost: return MoveList::tr("Not one costly move. Well played.");
        case MoveList::Topic::Merit:
            return MoveList::tr("Quads, spins, combos and good digging will show here.");
        case MoveList::Topic::Time: return MoveList::tr("An even pace, with no hesitation.");
        case MoveList::Topic::Finesse: break;
        }
        return m_reviewer->turns().last.state().scripted
                   ? MoveList::tr("The keys of an imported game are not judged.")
                   : MoveList::tr("Not one press too many.");
    }

private:
    const GameReviewer* m_reviewer = nullptr;
    MoveList::Topic m_topic = MoveList::Topic::Cost;
    std::vector<int> m_moves;
};

namespace {

int moveRowHeight(const QFontMetrics& metrics)
{
    return std::max(48, metrics.height() * 5 / 2);
}

/// The part of the stack around the played piece.
void paintThumbnail(QPainter& painter, const QRect& box, const Board& board, const Ply& played,
                    const QColor& color)
{
    const Theme& theme = currentTheme();
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.well);
    painter.drawRoundedRect(box.adjusted(-1, -1, 1, 1), 3, 3);

    const int columns = std::min(board.width(), 10);
    const int side = box.width() / 10;
    const int rows = box.height() / side;
    const Point middle = played.cells[1];
    const Point corner{std::clamp(middle.x - columns / 2, 0, board.width() - columns),
                       std::max(0, middle.y - rows / 2)};
    const int left = box.left() + (box.width() - columns * side) / 2;
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            const Point cell = corner + Point{x, y};
            const QRect square(left + x * side, box.bottom() + 1 - (y + 1) * side, side, side);
            if (std::ranges::find(played.cells, cell) != played.cells.end())
                painter.fillRect(square, color);
            else if (board.contains(cell) && !board.isFree(cell))
                painter.fillRect(square, mixed(theme.well, theme.muted, 0.5));
        }
    }
}

class MoveRowPainter : public QAbstractItemDelegate {
public:
    explicit MoveRowPainter(MoveListModel* model) : QAbstractItemDelegate(model), m_model(model) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override
    {
        return {0, moveRowHeight(option.fontMetrics)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const Judgement& judgement = m_model->at(index.row()).judgement;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintBackground(*painter, option);

        const int side = (option.rect.height() - 8) / 10 * 10;
        const QRect picture(option.rect.left() + 7, option.rect.center().y() + 1 - side / 2, side,
                            side);
        paintThumbnail(*painter, picture, m_model->boardAt(index.row()), judgement.played,
                       m_model->isAboutKeys() ? theme.colorOf(cellOf(judgement.played.type))
                                              : verdictColor(judgement.verdict));

        const int line = option.fontMetrics.height();
        QRect text(picture.right() + 12, option.rect.center().y() + 1 - line, 0, line);
        text.setRight(option.rect.right() - 8);
        constexpr int podium = 3;
        const QFont titleFont = scaledFont(option.font, 1, QFont::DemiBold);
        const QFontMetrics titleMetrics(titleFont);
        const QString title = m_model->title(index.row());
        if (index.row() < podium && titleMetrics.horizontalAdvance(title) + line < text.width())
            paintKeyCap(*painter, option.font, text, index.row() + 1);
        painter->setPen(theme.text);
        painter->setFont(titleFont);
        painter->drawText(text, Qt::AlignVCenter,
                          titleMetrics.elidedText(title, Qt::ElideRight, text.width()));
        painter->setPen(theme.muted);
        painter->setFont(scaledFont(option.font, 0.92));
        painter->drawText(text.translated(0, line), Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(m_model->sentence(index.row()),
                                                            Qt::ElideRight, text.width()));
        painter->restore();
    }

private:
    static void paintBackground(QPainter& painter, const QStyleOptionViewItem& option)
    {
        const Theme& theme = currentTheme();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        painter.setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.control)
                                                                     : QPen(Qt::NoPen));
        painter.setBrush(withAlpha(theme.text, selected ? 0.1 : (hovered ? 0.05 : 0)));
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }

    /// The digit that goes to the row.
    static void paintKeyCap(QPainter& painter, const QFont& font, const QRect& line, int digit)
    {
        const int side = std::max(16, line.height() * 4 / 5);
        const QRectF cap(line.right() + 0.5 - side, line.center().y() + (1 - side) / 2.0, side,
                         side);
        painter.setPen(withAlpha(currentTheme().muted, 0.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(cap, 4, 4);
        painter.setPen(currentTheme().muted);
        painter.setFont(scaledFont(font, 0.78));
        painter.drawText(cap, Qt::AlignCenter, QString::number(digit));
    }

    const MoveListModel* m_model;
};

} // namespace

MoveList::MoveList(QWidget* parent) : QListView(parent), m_model(new MoveListModel(this))
{
    setModel(m_model);
    setItemDelegate(new MoveRowPainter(m_model));
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
}

void MoveList::showReview(const GameReviewer* reviewer, Topic topic)
{
    m_model->reset(reviewer, topic);
}

void MoveList::setCurrentMove(int move)
{
    const QScopedValueRollback following(m_following, true);
    const auto row = std::ranges::find(moves(), move);
    if (row == moves().end())
        clearSelection();
    else
        selectionModel()->setCurrentIndex(m_model->index(static_cast<int>(row - moves().begin())),
                                          QItemSelectionModel::ClearAndSelect);
}

const std::vector<int>& MoveList::moves() const
{
    return m_model->moves();
}

QSize MoveList::minimumSizeHint() const
{
    return {160, moveRowHeight(fontMetrics())};
}

void MoveList::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (!moves().empty())
        return;
    QPainter painter(viewport());
    painter.setPen(currentTheme().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_model->emptyText());
}

void MoveList::selectionChanged(const QItemSelection& selected, const QItemSelection& former)
{
    QListView::selectionChanged(selected, former);
    if (!m_following && !selected.isEmpty())
        emit picked(moves()[selected.first().top()]);
}

void MoveList::keyPressEvent(QKeyEvent* event)
{
    // A list would search for letters, which may be the player's commands.
    if (event->text().isEmpty())
        QListView::keyPressEvent(event);
    else
        event->ignore();
}

} // namespace luofang
