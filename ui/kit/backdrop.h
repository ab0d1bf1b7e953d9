#pragma once

#include <QPixmap>
#include <QWidget>

namespace luofang {

/// What lies behind every page: the window's colour, with ridges in ink wash along the bottom.
class Backdrop : public QWidget {
public:
    explicit Backdrop(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QPixmap m_ridges;
};

} // namespace luofang
