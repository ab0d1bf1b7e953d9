#pragma once

#include <QWidget>

class QCheckBox;
class QSpinBox;

namespace luofang {

class RoomChoiceStore;
class RulesBox;

namespace net {
class RoomVisit;
}

/// The host's choice of what the room plays. It can be changed between matches.
class TermsPanel : public QWidget {
    Q_OBJECT

public:
    TermsPanel(net::RoomVisit& visit, RoomChoiceStore& choices);

    [[nodiscard]] QWidgetList controls() const;

private:
    void refresh();
    void apply();

    net::RoomVisit& m_visit;
    RoomChoiceStore& m_choices;
    RulesBox* m_rules;
    QSpinBox* m_rounds;
    QSpinBox* m_seats;
    QCheckBox* m_teams;
};

} // namespace luofang
