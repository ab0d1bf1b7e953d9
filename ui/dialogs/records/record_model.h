#pragma once

#include "core/store/history.h"

#include <QAbstractTableModel>

#include <unordered_map>

namespace luofang {

/// One column of a table of games.
struct RecordColumn {
    enum class Kind : std::uint8_t {
        Number,
        Text,
        WideText, ///< takes the room that is left over
    };

    QString title;
    Kind kind = Kind::Number;
    std::function<QString(const GameRecord&, int row)> text;
    /// What a click on the title sorts by.
    HistoryQuery::Order order = HistoryQuery::Order::Date;
    bool isMinor = false; ///< it is left out of a table that would not fit
};

/// The columns that several tables have.
class RecordColumns {
    Q_DECLARE_TR_FUNCTIONS(RecordColumns)

public:
    static RecordColumn moment();
    static RecordColumn date();
    static RecordColumn player();
    static RecordColumn rules();
    static RecordColumn mode();
    static RecordColumn score();
    static RecordColumn lines();
    static RecordColumn time();
    static RecordColumn pace();
};

/// A list of stored games. It reads only the rows that are looked at, a page at a time.
class RecordModel : public QAbstractTableModel {
    Q_OBJECT

public:
    RecordModel(History& history, QObject* parent);

    void reset(std::vector<RecordColumn> columns, std::vector<GameId> ids);
    /// Makes one game's row stand out.
    void mark(GameId id);

    [[nodiscard]] const std::vector<GameId>& ids() const { return m_ids; }
    [[nodiscard]] const RecordColumn& column(int index) const { return m_columns[index]; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    /// Nothing if another copy has deleted the game.
    [[nodiscard]] const std::optional<GameRecord>& recordAt(int row) const;
    [[nodiscard]] QVariant alignmentOf(int index) const;

    History& m_history;
    std::vector<RecordColumn> m_columns;
    std::vector<GameId> m_ids;
    GameId m_marked = GameId::None;
    mutable std::unordered_map<GameId, std::optional<GameRecord>> m_read;
};

} // namespace luofang
