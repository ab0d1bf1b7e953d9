#pragma once

#include <QCoreApplication>
#include <QDate>
#include <QWidget>

#include <set>

namespace luofang {

/// The days of a month, with a seal on some.
class SealCalendar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SealCalendar)

public:
    void showMonth(QDate first, std::set<QDate> stamped);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QDate m_first;
    std::set<QDate> m_stamped;
};

} // namespace luofang
