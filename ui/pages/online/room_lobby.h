#pragma once

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QGridLayout;
class QLabel;
class QPushButton;

namespace luofang {

class ChatPanel;
class MemberPanel;
class RoomChoiceStore;
class TermsPanel;

namespace net {
struct Round;
class RoomVisit;
} // namespace net

/// A room away from its wells: who is there, what it plays, the chat, and the rounds so far.
class RoomLobby : public QWidget {
    Q_OBJECT

public:
    /// `level` is the one at which computers are first offered.
    RoomLobby(net::RoomVisit& visit, RoomChoiceStore& choices, int level);

    [[nodiscard]] bool isTyping() const;

signals:
    /// The player wants to see the round in play.
    void wellsChosen();
    void reviewChosen(const luofang::net::Round& round);
    void watchChosen(const luofang::net::Round& round);
    void leaveChosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeHeader();
    QWidget* makeRoundsRow();
    QLayout* makeFooter();
    void refresh();
    void listRounds();
    void goOn();

    net::RoomVisit& m_visit;
    QWidget* m_column;
    MemberPanel* m_members;
    TermsPanel* m_terms;
    ChatPanel* m_chat;
    QGridLayout* m_header = nullptr;
    QBoxLayout* m_cards = nullptr;
    QLabel* m_title = nullptr;
    QLabel* m_summary = nullptr;
    QComboBox* m_addresses = nullptr;
    QPushButton* m_copy = nullptr;
    QWidget* m_roundsRow = nullptr;
    QComboBox* m_rounds = nullptr;
    QPushButton* m_review = nullptr;
    QPushButton* m_watch = nullptr;
    QLabel* m_status = nullptr;
    QPushButton* m_leave = nullptr;
    QPushButton* m_ready = nullptr;
};

} // namespace luofang
