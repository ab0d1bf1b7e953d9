#include "room_entrance.h"

#include "core/formats/presets.h"
#include "core/net/address.h"
#include "core/net/room_visit.h"
#include "core/net/system_network.h"
#include "core/store/room_choices.h"
#include "core/store/settings_store.h"
#include "room_form.h"
#include "slip_list.h"
#include "ui/kit/column_scroller.h"
#include "ui/pages/versus/form_arrows.h"
#include "ui/pages/versus/line_up.h"
#include "ui/text/names.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QStackedWidget>
#include <QTabBar>

namespace luofang {

RoomEntrance::RoomEntrance(net::RoomVisit& visit, RoomChoiceStore& choices, SettingsStore& settings)
    : m_visit(visit), m_choices(choices), m_settings(settings), m_finder(GameController::steadyNow),
      m_column(new QWidget)
{
    setObjectName("roomEntrance");
    auto* column = new QVBoxLayout(m_column);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(makeHeader());
    QFrame* card = makeCard();
    column->addWidget(card);
    auto* inCard = new QVBoxLayout(card);
    inCard->setContentsMargins(20, 10, 20, 16);
    inCard->setSpacing(10);
    inCard->addWidget(m_tabs = new QTabBar);
    inCard->addWidget(m_panes = new QStackedWidget);
    m_tabs->setObjectName("tabs");
    m_tabs->setExpanding(false);
    for (QWidget* pane : {makeJoinPane(), makeHostPane()}) {
        m_tabs->addTab({});
        m_panes->addWidget(pane);
    }
    inCard->addWidget(m_message = makeLabel());
    m_message->setObjectName("message");
    column->addLayout(makeFooter());

    auto* ground = new QWidget;
    centreColumn(*ground, m_column);
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->addWidget(new ColumnScroller(ground));
    takeAnySize(*this);
    orderTabs({m_name, m_tabs, m_look, m_rooms, m_address, m_password, m_watches, m_roomName,
               m_roomPassword, m_listen, m_back, m_go});
    steerByArrows(*this);
    setFocusProxy(m_tabs);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_panes->setCurrentIndex(index);
        showFault({});
    });
    connect(&visit, &net::RoomVisit::changed, this, &RoomEntrance::refresh);
    connect(&m_finder, &net::RoomFinder::changed, this, &RoomEntrance::listRooms);
    whenTranslated(this, [this] {
        m_tabs->setTabText(0, tr("Join a room"));
        m_tabs->setTabText(1, tr("Host a room"));
        m_tabs->setAccessibleName(tr("Join or host"));
        listRooms();
        showFault({});
    });
}

QLayout* RoomEntrance::makeHeader()
{
    QLabel* title = makeLabel(TextRole::Title);
    m_summary = makeLabel(TextRole::Muted);
    m_name = makeField("name", net::longestName);
    QLabel* caption = makeCaption(m_name);
    auto* grid = new QGridLayout;
    grid->setSpacing(10);
    grid->addWidget(title, 0, 0);
    grid->addWidget(caption, 0, 1);
    grid->addWidget(m_name, 0, 2);
    grid->addWidget(m_summary, 1, 0, 1, 3);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(2, 1);
    connect(m_name, &QLineEdit::textChanged, this, &RoomEntrance::refresh);
    whenTranslated(title, [=, this] {
        title->setText(tr("Network play"));
        m_summary->setText(tr("Play friends on other computers, on your own network or over a VPN. "
                              "It takes no account and no service."));
        caption->setText(tr("Your name"));
    });
    return grid;
}

QWidget* RoomEntrance::makeJoinPane()
{
    auto* pane = new QWidget;
    m_look = makeButton("look");
    m_rooms = new SlipList(true);
    m_rooms->setObjectName("rooms");
    m_address = makeField("address", net::longestAddress);
    m_address->setText(m_choices.get().address);
    m_password = makePasswordField("password");
    m_watches = new QCheckBox;
    m_watches->setObjectName("watches");
    QLabel* addressCaption = makeCaption(m_address);
    QLabel* passwordCaption = makeCaption(m_password);

    auto* grid = new QGridLayout(pane);
    grid->setContentsMargins({});
    grid->setSpacing(10);
    grid->addWidget(m_rooms, 0, 0, 1, 3);
    grid->addWidget(m_look, 0, 0, 1, 3, Qt::AlignCenter);
    grid->addWidget(addressCaption, 1, 0);
    grid->addWidget(m_address, 1, 1, 1, 2);
    grid->addWidget(passwordCaption, 2, 0);
    grid->addWidget(m_password, 2, 1);
    grid->addWidget(m_watches, 2, 2);
    grid->setRowStretch(0, 1);

    connect(m_look, &QPushButton::clicked, this, &RoomEntrance::look);
    const auto pick = [this] {
        if (!m_rooms->currentKey().isEmpty())
            m_address->setText(m_rooms->currentKey());
    };
    connect(m_rooms, &QListWidget::currentRowChanged, this, pick);
    connect(m_rooms, &QListWidget::itemClicked, this, pick);
    connect(m_rooms, &QListWidget::itemDoubleClicked, this, &RoomEntrance::confirm);
    connect(m_address, &QLineEdit::textEdited, this, [this] { m_rooms->setCurrentRow(-1); });
    whenTranslated(pane, [=, this] {
        m_look->setText(tr("Look for rooms on this network"));
        m_rooms->setAccessibleName(tr("Rooms on this network"));
        addressCaption->setText(tr("Address"));
        m_address->setPlaceholderText(tr("A name or a number, such as 192.168.1.20"));
        passwordCaption->setText(tr("Password"));
        m_password->setPlaceholderText(tr("If the room has one"));
        m_watches->setText(tr("Only watch"));
    });
    return pane;
}

QWidget* RoomEntrance::makeHostPane()
{
    auto* pane = new QWidget;
    m_roomName = makeField("roomName", net::longestRoomName);
    m_roomName->setText(m_choices.get().roomName);
    m_roomPassword = makePasswordField("roomPassword");
    m_listen = makeField("listen", net::longestAddress);
    m_listen->setText(m_choices.get().listen);
    QLabel* note = makeLabel(TextRole::Muted);

    auto* grid = new QGridLayout(pane);
    grid->setContentsMargins(0, 6, 0, 0);
    grid->setSpacing(10);
    QList<QLabel*> captions;
    for (QLineEdit* field : {m_roomName, m_roomPassword, m_listen}) {
        const auto row = static_cast<int>(captions.size());
        grid->addWidget(captions.emplace_back(makeCaption(field)), row, 0);
        grid->addWidget(field, row, 1);
    }
    grid->addWidget(note, 3, 0, 1, 2, Qt::AlignTop);
    grid->setRowStretch(3, 1);
    whenTranslated(pane, [=, this] {
        captions[0]->setText(tr("Room’s name"));
        captions[1]->setText(tr("Password"));
        captions[2]->setText(tr("Listen on"));
        m_roomPassword->setPlaceholderText(tr("None"));
        m_listen->setPlaceholderText(
            tr("All of this computer’s addresses, at port %1").arg(net::usualPort));
        note->setText(tr("You choose the rules, seats and teams inside the room. Everyone on your "
                         "network can see it, and its games and chat are not encrypted."));
    });
    return pane;
}

QLayout* RoomEntrance::makeFooter()
{
    m_back = makeButton("back");
    m_go = makeButton("go");
    m_go->setDefault(true);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addStretch();
    row->addWidget(m_back);
    row->addWidget(m_go);
    connect(m_back, &QPushButton::clicked, this, &RoomEntrance::back);
    connect(m_go, &QPushButton::clicked, this, &RoomEntrance::confirm);
    return row;
}

void RoomEntrance::showFault(const QString& message, bool isAboutPassword)
{
    m_fault = message;
    refresh();
    if (isAboutPassword) {
        m_password->setFocus();
        m_password->selectAll();
    }
}

void RoomEntrance::refresh()
{
    const bool joins = m_tabs->currentIndex() == 0;
    m_back->setText(isDialling() ? tr("Cancel") : tr("Back"));
    m_go->setText(joins ? tr("Join") : tr("Open the room"));
    m_name->setPlaceholderText(tr("Guest"));
    m_roomName->setPlaceholderText(usualRoomName());
    showStatus(*m_message,
               isDialling() ? tr("Connecting to %1…").arg(m_visit.addresses().value(0)) : m_fault,
               !isDialling());
    m_message->setHidden(m_message->text().isEmpty());
}

void RoomEntrance::listRooms()
{
    std::vector<SlipList::Slip> slips;
    for (const auto& [room, address, heardAt] : m_finder.rooms()) {
        QStringList notes{Names::rules(room.rules),
                          tr("%1 of %2 seats taken").arg(room.players).arg(room.seats)};
        if (room.isPlaying)
            notes.append(tr("playing"));
        if (room.hasPassword)
            notes.append(tr("password"));
        if (room.edition != net::Edition{})
            notes = QStringList{tr("Another version of Luofang")};
        slips.push_back({address, {initialOf(room.name)}, room.name, notes.join(" · "), address});
    }
    const bool isFirst = m_rooms->count() == 0 && !slips.empty();
    m_rooms->setSlips(std::move(slips));
    m_rooms->setPlaceholder(
        m_finder.isLooking()
            ? tr("Listening for rooms…\nOne that does not show here can be joined by its address.")
            : QString());
    if (m_finder.isLooking() && m_look->hasFocus())
        m_tabs->setFocus();
    m_look->setHidden(m_finder.isLooking());
    // Enter then joins it, unless the player has gone on to something else.
    if (isFirst && m_tabs->hasFocus() && m_rooms->isVisible())
        m_rooms->setFocus();
}

void RoomEntrance::look()
{
    const Result<net::Network*> network = net::systemNetwork();
    const Status status = network ? m_finder.start(**network) : network.error();
    showFault(status ? QString() : status.error().message);
}

void RoomEntrance::confirm()
{
    const bool joins = m_tabs->currentIndex() == 0;
    if (joins && m_address->text().isEmpty() && m_look->isVisible() && m_tabs->hasFocus()) {
        look();
        return;
    }
    if (m_name->text() != m_settings.get().playerName.left(net::longestName)) {
        m_settings.update([name = m_name->text().simplified()](Settings& settings) {
            settings.playerName = name;
        });
    }
    const Status status = joins ? join() : open();
    showFault(status ? QString() : status.error().message);
    if (!status)
        (joins ? m_address : m_listen)->setFocus();
}

Status RoomEntrance::join()
{
    const Result<QUrl> url = net::parseAddress(m_address->text());
    if (!url)
        return url.error();
    m_choices.update([&](RoomChoices& choices) { choices.address = net::addressText(*url); });
    return m_visit.join(*url, {.name = m_name->text(),
                               .password = m_password->text(),
                               .watches = m_watches->isChecked()});
}

Status RoomEntrance::open()
{
    const Result<net::Endpoint> endpoint = net::parseEndpoint(m_listen->text());
    if (!endpoint)
        return endpoint.error();
    const QString name = net::plainLine(m_roomName->text(), net::longestRoomName);
    m_choices.update([&](RoomChoices& choices) {
        choices.roomName = name;
        choices.listen = m_listen->text().trimmed();
    });
    const RoomChoices& last = m_choices.get();
    const net::Terms terms{name.isEmpty() ? usualRoomName() : name,
                           LineUp::rulesOf({.rules = last.rules}), last.seats, last.roundsToWin,
                           last.hasTeams};
    return m_visit.open({terms, m_roomPassword->text()}, *endpoint, m_name->text());
}

void RoomEntrance::back()
{
    if (isDialling())
        m_visit.leave();
    else
        emit cancelled();
}

QString RoomEntrance::usualRoomName() const
{
    const QString name = m_name->text().simplified();
    return name.isEmpty() ? tr("Luofang room") : tr("%1’s room").arg(name);
}

bool RoomEntrance::isDialling() const
{
    const net::RoomClient* client = m_visit.client();
    return client != nullptr && client->state() != net::RoomClient::State::Ended &&
           !client->hasEntered();
}

void RoomEntrance::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        m_name->setText(m_settings.get().playerName);
}

void RoomEntrance::hideEvent(QHideEvent* event)
{
    if (event->spontaneous())
        return;
    m_finder.stop();
    showFault({});
}

void RoomEntrance::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        back();
    else if (!pressButtonOnEnter(*this, *event, m_go))
        QWidget::keyPressEvent(event);
}

void RoomEntrance::resizeEvent(QResizeEvent* /*event*/)
{
    m_column->setMaximumWidth(qRound(640 * growTextWith(*this)));
    m_summary->setHidden(height() < 480);
    // So that the tabs stay where they are.
    m_panes->setMinimumHeight(height() < 480 ? 0 : m_panes->widget(0)->sizeHint().height());
}

} // namespace luofang
