#pragma once

#include "records_tab.h"

namespace luofang {

class ProgressChart;
class TablePicker;

/// How the results or the pace under one rule set and mode have changed over time.
class ProgressTab : public RecordsTab {
    Q_OBJECT

public:
    ProgressTab(History& history, const Category& category, QWidget* parent);

private:
    void refresh() override;
    void fillMeasures();
    void fillChart();

    TablePicker* m_picker;
    QComboBox* m_measures;
    ProgressChart* m_chart;
};

} // namespace luofang
