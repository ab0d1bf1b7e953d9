#pragma once

#include "records_tab.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace luofang {

class SettingsStore;
class TablePicker;

/// Every stored game, to sort, filter, export and delete.
class HistoryTab : public RecordsTab {
    Q_OBJECT

public:
    HistoryTab(History& history, QWidget* parent);

    /// Takes the choice to hide short games from the settings, and keeps it there.
    void rememberIn(SettingsStore& settings);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh() override;
    void fillTable();
    void fillSortMenu();
    void enableButtons();
    void deleteChosen();
    void exportReplay();
    void exportCsv();

    TablePicker* m_picker;
    QLineEdit* m_name;
    QPushButton* m_sort;
    QCheckBox* m_hideShort;
    QLabel* m_count;
    QPushButton* m_exportReplay;
    QPushButton* m_exportCsv;
    QPushButton* m_delete;
};

} // namespace luofang
