#pragma once

#include "record_model.h"

#include <QTableView>

namespace luofang {

class RecordHeader;

/// A table of stored games, chosen by whole rows. Without any it shows a sentence instead.
class RecordTable : public QTableView {
    Q_OBJECT

public:
    RecordTable(History& history, QWidget* parent);

    /// The chosen game stays chosen if it is among the new ones.
    void setGames(std::vector<RecordColumn> columns, std::vector<GameId> ids,
                  const QString& whenEmpty);
    void choose(GameId id);

    [[nodiscard]] RecordModel& records() const { return *m_model; }
    [[nodiscard]] std::vector<GameId> chosenGames() const;

signals:
    void choiceChanged();
    /// By Enter or a double click.
    void opened();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void measureColumns();
    [[nodiscard]] std::vector<int> narrowedWidths() const;
    void fitColumns();

    RecordModel* m_model;
    RecordHeader* m_header;
    QString m_whenEmpty;
    std::vector<int> m_widths; ///< that the columns need
};

} // namespace luofang
