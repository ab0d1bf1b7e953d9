#include "record_model.h"

#include "record_texts.h"
#include "ui/kit/theme.h"
#include "ui/text/names.h"

namespace luofang {

using ColumnKind = RecordColumn::Kind;
using SortOrder = HistoryQuery::Order;

RecordColumn RecordColumns::moment()
{
    return {tr("Date"), ColumnKind::Text,
            [](const GameRecord& game, int) { return RecordTexts::moment(game.playedAt); }};
}

RecordColumn RecordColumns::date()
{
    return {tr("Date"), ColumnKind::Number,
            [](const GameRecord& game, int) { return RecordTexts::date(game.playedAt.date()); }};
}

RecordColumn RecordColumns::player()
{
    return {tr("Name"), ColumnKind::WideText,
            [](const GameRecord& game, int) { return RecordTexts::player(game); }, SortOrder::Name};
}

RecordColumn RecordColumns::rules()
{
    return {tr("Rules"), ColumnKind::Text,
            [](const GameRecord& game, int) { return RecordTexts::rules(game); }, SortOrder::Rules};
}

RecordColumn RecordColumns::mode()
{
    return {tr("Mode"), ColumnKind::Text,
            [](const GameRecord& game, int) { return Names::mode(game.category.mode); },
            SortOrder::Mode};
}

RecordColumn RecordColumns::score()
{
    return {tr("Score"), ColumnKind::Number,
            [](const GameRecord& game, int) { return Names::number(game.score); },
            SortOrder::Score};
}

RecordColumn RecordColumns::lines()
{
    return {tr("Lines"), ColumnKind::Number,
            [](const GameRecord& game, int) { return Names::number(game.lines); }, SortOrder::Lines,
            true};
}

RecordColumn RecordColumns::time()
{
    return {tr("Time"), ColumnKind::Number,
            [](const GameRecord& game, int) { return Names::time(game.time); }, SortOrder::Time};
}

RecordColumn RecordColumns::pace()
{
    return {tr("Pieces/s"), ColumnKind::Number,
            [](const GameRecord& game, int) { return Names::decimal(game.piecesPerSecond(), 2); },
            SortOrder::Pace, true};
}

RecordModel::RecordModel(History& history, QObject* parent)
    : QAbstractTableModel(parent), m_history(history)
{
}

void RecordModel::reset(std::vector<RecordColumn> columns, std::vector<GameId> ids)
{
    beginResetModel();
    m_columns = std::move(columns);
    m_ids = std::move(ids);
    m_read.clear();
    endResetModel();
}

void RecordModel::mark(GameId id)
{
    m_marked = id;
    if (!m_ids.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int RecordModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
}

int RecordModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

const std::optional<GameRecord>& RecordModel::recordAt(int row) const
{
    if (!m_read.contains(m_ids[row])) {
        constexpr int pageSize = 64;
        const int first = row - row % pageSize;
        const auto page = std::span(m_ids).subspan(first, std::min(pageSize, rowCount() - first));
        for (const GameId id : page)
            m_read.try_emplace(id);
        if (const Result<GameRecords> records = m_history.games(page)) {
            for (const GameRecord& record : *records)
                m_read[record.id] = record;
        }
    }
    return m_read[m_ids[row]];
}

QVariant RecordModel::alignmentOf(int index) const
{
    const bool isNumber = column(index).kind == ColumnKind::Number;
    return (Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

QVariant RecordModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    if (role == Qt::DisplayRole) {
        const std::optional<GameRecord>& record = recordAt(index.row());
        return record ? column(index.column()).text(*record, index.row()) : QString();
    }
    if (role == Qt::ToolTipRole && column(index.column()).kind == ColumnKind::WideText)
        return "<p>" + index.data().toString().toHtmlEscaped() + "</p>";
    if (m_ids[index.row()] != m_marked)
        return {};
    if (role == Qt::BackgroundRole)
        return withAlpha(currentTheme().accent, 0.18);
    if (role == Qt::AccessibleDescriptionRole)
        return tr("The game just played");
    if (role == Qt::FontRole) {
        QFont font;
        font.setBold(true);
        return font;
    }
    return {};
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (role == Qt::InitialSortOrderRole) {
        const bool byWord =
            column(section).kind != ColumnKind::Number && column(section).order != SortOrder::Date;
        return byWord ? Qt::AscendingOrder : Qt::DescendingOrder;
    }
    return role == Qt::DisplayRole ? column(section).title : QVariant();
}

} // namespace luofang
