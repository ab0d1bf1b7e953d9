#include "record_table.h"

#include "record_header.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

namespace luofang {
namespace {

/// Draws a padded cell, with no frame for the focus: whole rows are chosen.
class RecordCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        QStyleOptionViewItem cell = option;
        initStyleOption(&cell, index);
        const Theme& theme = currentTheme();
        const bool chosen = cell.state.testFlag(QStyle::State_Selected);
        const bool lit = chosen && cell.widget->hasFocus();
        painter->fillRect(cell.rect, theme.panel);
        painter->fillRect(cell.rect, cell.backgroundBrush);
        if (chosen)
            painter->fillRect(cell.rect, withAlpha(theme.control, lit ? 1 : 0.2));

        const QRect room = cell.rect.adjusted(RecordHeader::padding, 0, -RecordHeader::padding, 0);
        painter->setFont(cell.font);
        painter->setPen(lit ? theme.onAccent : theme.text);
        painter->drawText(room, static_cast<int>(cell.displayAlignment),
                          cell.fontMetrics.elidedText(cell.text, Qt::ElideRight, room.width()));
    }
};

} // namespace

RecordTable::RecordTable(History& history, QWidget* parent)
    : QTableView(parent), m_model(new RecordModel(history, this)), m_header(new RecordHeader(this))
{
    setHorizontalHeader(m_header);
    setItemDelegate(new RecordCells(this));
    setFrameShape(NoFrame);
    QTableView::setModel(m_model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    m_header->setSectionResizeMode(QHeaderView::Fixed);

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &RecordTable::choiceChanged);
    connect(this, &QTableView::doubleClicked, this, &RecordTable::opened);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &RecordTable::measureColumns);
}

void RecordTable::setGames(std::vector<RecordColumn> columns, std::vector<GameId> ids,
                           const QString& whenEmpty)
{
    const std::vector<GameId> chosen = chosenGames();
    const int row = currentIndex().row();
    m_whenEmpty = whenEmpty;
    m_widths.assign(columns.size(), 0);
    m_model->reset(std::move(columns), std::move(ids));
    setAccessibleDescription(m_model->rowCount() == 0 ? whenEmpty : QString());
    m_header->setVisible(m_model->rowCount() > 0);

    setCurrentIndex(m_model->index(row >= 0 ? std::min(row, m_model->rowCount() - 1) : 0, 0));
    if (!chosen.empty())
        choose(chosen.front());
    measureColumns();
    emit choiceChanged();
}

void RecordTable::choose(GameId id)
{
    const std::vector<GameId>& ids = m_model->ids();
    if (const auto found = std::find(ids.begin(), ids.end(), id); found != ids.end()) {
        selectionModel()->setCurrentIndex(m_model->index(static_cast<int>(found - ids.begin()), 0),
                                          QItemSelectionModel::ClearAndSelect |
                                              QItemSelectionModel::Rows);
    }
}

std::vector<GameId> RecordTable::chosenGames() const
{
    std::vector<GameId> ids;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            ids.push_back(m_model->ids()[row]);
    }
    return ids;
}

/// By the rows in sight. Columns only ever widen, so that scrolling does not make them dance.
void RecordTable::measureColumns()
{
    const QFontMetrics metrics = fontMetrics();
    const int first = std::max(rowAt(0), 0);
    const int last = std::min(first + 40, m_model->rowCount());
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const RecordColumn& about = m_model->column(column);
        int width = m_header->titleWidth(column);
        for (int row = first; row < last; ++row) {
            const QString text = m_model->index(row, column).data().toString();
            width = std::max(width, metrics.horizontalAdvance(text));
        }
        // The names of a match of eight may be longer still, and are whole in the tooltip.
        const int most =
            metrics.averageCharWidth() * (about.kind == RecordColumn::Kind::WideText ? 56 : 20);
        m_widths[column] =
            std::max(m_widths[column], std::min(width, most) + 2 * RecordHeader::padding + 1);
    }
    fitColumns();
}

/// Where room is short the names give way, then the minor columns, which get no width, and then the
/// other words.
std::vector<int> RecordTable::narrowedWidths() const
{
    std::vector<int> widths = m_widths;
    int lack = std::reduce(widths.begin(), widths.end()) - viewport()->width();
    const auto narrow = [&](RecordColumn::Kind kind, int ems) {
        for (int column = m_model->columnCount() - 1; column >= 0 && lack > 0; --column) {
            if (m_model->column(column).kind != kind)
                continue;
            const int cut = std::clamp(widths[column] - ems * fontInfo().pixelSize(), 0, lack);
            widths[column] -= cut;
            lack -= cut;
        }
    };
    narrow(RecordColumn::Kind::WideText, 10);
    for (int column = m_model->columnCount() - 1; column >= 0 && lack > 0; --column) {
        if (m_model->column(column).isMinor && column != m_header->sortIndicatorSection())
            lack -= std::exchange(widths[column], 0);
    }
    narrow(RecordColumn::Kind::WideText, 6);
    narrow(RecordColumn::Kind::Text, 6);
    return widths;
}

/// Every column gets a share of the spare room, and a wide one several.
void RecordTable::fitColumns()
{
    const std::vector<int> widths = narrowedWidths();
    const auto sharesOf = [this](int column) {
        return m_model->column(column).kind == RecordColumn::Kind::WideText ? 6 : 1;
    };
    int shares = 0;
    for (int column = 0; column < m_model->columnCount(); ++column)
        shares += widths[column] > 0 ? sharesOf(column) : 0;

    int spare = std::max(0, viewport()->width() - std::reduce(widths.begin(), widths.end()));
    for (int column = 0; column < m_model->columnCount(); ++column) {
        setColumnHidden(column, widths[column] == 0);
        if (widths[column] == 0)
            continue;
        const int extra = spare * sharesOf(column) / shares;
        setColumnWidth(column, widths[column] + extra);
        spare -= extra;
        shares -= sharesOf(column);
    }
}

bool RecordTable::event(QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return QTableView::event(event);
}

void RecordTable::keyPressEvent(QKeyEvent* event)
{
    const bool toEdge = event->key() == Qt::Key_Home || event->key() == Qt::Key_End;
    if (isEnter(*event)) {
        if (selectionModel()->hasSelection())
            emit opened();
        else
            event->ignore();
    } else if (toEdge && event->modifiers() == Qt::NoModifier) {
        setCurrentIndex(
            m_model->index(event->key() == Qt::Key_Home ? 0 : m_model->rowCount() - 1, 0));
    } else {
        QTableView::keyPressEvent(event);
    }
}

void RecordTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(currentTheme().muted);
    painter.drawText(viewport()->rect().marginsRemoved({24, 24, 24, 24}),
                     Qt::AlignCenter | Qt::TextWordWrap, m_whenEmpty);
}

void RecordTable::resizeEvent(QResizeEvent* event)
{
    fitColumns();
    QTableView::resizeEvent(event);
}

} // namespace luofang
