#pragma once

#include "core/book/yield.h"
#include "core/training/training_record.h"

#include <QWidget>

class QLabel;

namespace luofang {

class StageStrip;

/// All that the gallery tells of one opener.
class OpenerSheet : public QWidget {
    Q_OBJECT

public:
    OpenerSheet();

    /// Without a chance, it is still being worked out.
    void showOpener(const Opener& opener, const OpenerYield& yield, std::optional<double> chance,
                    const OpenerRecord& record);

private:
    QLabel* m_name;
    QLabel* m_summary;
    StageStrip* m_stages;
    QLabel* m_facts;
    QLabel* m_standing;
};

} // namespace luofang
