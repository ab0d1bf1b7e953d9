#pragma once

#include "core/net/room_finder.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace luofang {

class RoomChoiceStore;
class SettingsStore;
class SlipList;

namespace net {
class RoomVisit;
}

/// The screen on which the player joins a room or opens one. It listens for the rooms nearby only
/// once asked to, and only while it is shown.
class RoomEntrance : public QWidget {
    Q_OBJECT

public:
    RoomEntrance(net::RoomVisit& visit, RoomChoiceStore& choices, SettingsStore& settings);

    /// Says why the player did not get into a room, or is out of it.
    void showFault(const QString& message, bool isAboutPassword = false);

signals:
    void cancelled();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeHeader();
    QWidget* makeJoinPane();
    QWidget* makeHostPane();
    QLayout* makeFooter();

    void refresh();
    void listRooms();
    void look();
    void confirm();
    void back();
    Status join();
    Status open();
    [[nodiscard]] QString usualRoomName() const;
    [[nodiscard]] bool isDialling() const;

    net::RoomVisit& m_visit;
    RoomChoiceStore& m_choices;
    SettingsStore& m_settings;
    net::RoomFinder m_finder;

    QWidget* m_column;
    QLabel* m_summary = nullptr;
    QLineEdit* m_name = nullptr;
    QTabBar* m_tabs = nullptr;
    QStackedWidget* m_panes = nullptr;
    QPushButton* m_look = nullptr;
    SlipList* m_rooms = nullptr;
    QLineEdit* m_address = nullptr;
    QLineEdit* m_password = nullptr;
    QCheckBox* m_watches = nullptr;
    QLineEdit* m_roomName = nullptr;
    QLineEdit* m_roomPassword = nullptr;
    QLineEdit* m_listen = nullptr;
    QLabel* m_message = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_go = nullptr;
    QString m_fault;
};

} // namespace luofang
