#pragma once

#include "core/profile/profile.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace luofang {

/// The most used openers and how they went. It takes the focus, so that the keys scroll to it.
class OpenerTable : public QWidget {
    Q_OBJECT

public:
    OpenerTable();

    void showOpeners(const std::vector<Profile::OpenerUse>& openers);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr int mostRows = 8;

    /// An empty list hides the row.
    void showRow(int row, const QStringList& texts);

    QGridLayout* m_grid;
    QLabel* m_note;
};

} // namespace luofang
