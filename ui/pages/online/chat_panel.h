#pragma once

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace luofang {

namespace net {
struct Remark;
class RoomVisit;
} // namespace net

/// What was said in a room and who came and went, and a line to type in.
class ChatPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChatPanel(net::RoomVisit& visit);

    [[nodiscard]] QWidgetList controls() const;
    /// Whether a line has been begun and not sent.
    [[nodiscard]] bool isTyping() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void rewrite();
    void append(const net::Remark& remark);

    net::RoomVisit& m_visit;
    QPlainTextEdit* m_log;
    QLineEdit* m_line;
};

} // namespace luofang
