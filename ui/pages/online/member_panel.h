#pragma once

#include "slip_list.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace luofang {

namespace net {
struct Member;
class RoomVisit;
} // namespace net

/// A room's seats and spectators, and what the player may do about them.
class MemberPanel : public QWidget {
    Q_OBJECT

public:
    /// `level` is the one at which computers are first offered.
    MemberPanel(net::RoomVisit& visit, int level);

    [[nodiscard]] QWidgetList controls() const;

private:
    void refresh();
    void refreshButtons();
    [[nodiscard]] SlipList::Slip slipOf(const net::Member& member) const;
    /// The one in the list's chosen row; null for none, or for oneself.
    [[nodiscard]] const net::Member* chosen() const;
    void changeTeam();

    net::RoomVisit& m_visit;
    QLabel* m_heading;
    SlipList* m_list;
    QPushButton* m_seat;
    QPushButton* m_team;
    QPushButton* m_remove;
    QComboBox* m_level;
    QPushButton* m_add;
};

} // namespace luofang
