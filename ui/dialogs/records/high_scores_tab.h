#pragma once

#include "records_tab.h"

namespace luofang {

class ScrollShelf;
class TablePicker;

/// The ten best games of one rule set and mode, and of one day for a daily mode.
class HighScoresTab : public RecordsTab {
    Q_OBJECT

public:
    HighScoresTab(History& history, const Category& category, QWidget* parent);

    void markGame(const GameRecord& record);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh() override;
    void fillDays();
    void fillTable();

    TablePicker* m_picker;
    QComboBox* m_days;
    ScrollShelf* m_shelf;
    int m_day;
    GameId m_marked = GameId::None;
};

} // namespace luofang
