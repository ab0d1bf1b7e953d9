#pragma once

#include "records_tab.h"

class QLabel;

namespace luofang {

/// The best game under each rule set and mode that was played, and how much each was played.
class BestsTab : public RecordsTab {
    Q_OBJECT

public:
    BestsTab(History& history, QWidget* parent);

private:
    void refresh() override;

    QLabel* m_total;
};

} // namespace luofang
