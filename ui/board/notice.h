#pragma once

#include <QLabel>
#include <QTimer>

namespace luofang {

/// A sentence on a slip of paper, which goes away by itself. It takes no keys and no clicks.
class Notice : public QLabel {
public:
    explicit Notice(QWidget* parent);

    void say(const QString& text);
    /// It lies at the bottom of this room.
    void place(const QRect& room, double textSize);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fit();

    QRect m_room;
    QTimer m_stay;
};

} // namespace luofang
