#include "room_lobby.h"

#include "chat_panel.h"
#include "member_panel.h"
#include "room_form.h"
#include "room_texts.h"
#include "terms_panel.h"
#include "ui/kit/column_scroller.h"
#include "ui/pages/versus/form_arrows.h"

#include <QClipboard>
#include <QComboBox>
#include <QGridLayout>
#include <QGuiApplication>
#include <QKeyEvent>

namespace luofang {
namespace {

QFrame* cardOf(const QWidgetList& parts)
{
    QFrame* card = makeCard();
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(14, 12, 14, 14);
    column->setSpacing(10);
    for (QWidget* part : parts)
        column->addWidget(part, part == parts.last() ? 1 : 0);
    return card;
}

} // namespace

RoomLobby::RoomLobby(net::RoomVisit& visit, RoomChoiceStore& choices, int level)
    : m_visit(visit), m_column(new QWidget), m_members(new MemberPanel(visit, level)),
      m_terms(new TermsPanel(visit, choices)), m_chat(new ChatPanel(visit))
{
    setObjectName("roomLobby");
    auto* cards = new QWidget;
    m_cards = new QHBoxLayout(cards);
    m_cards->setContentsMargins({});
    m_cards->setSpacing(10);
    m_cards->addWidget(cardOf({m_members}), 1);
    m_cards->addWidget(cardOf({m_terms, m_roundsRow = makeRoundsRow(), m_chat}), 1);
    auto* scroller = new ColumnScroller(cards);
    scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(m_column);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(makeHeader());
    column->addWidget(scroller, 1);
    column->addLayout(makeFooter());
    m_column->setParent(this);
    orderTabs(QWidgetList{m_addresses, m_copy} + m_members->controls() + m_terms->controls() +
              QWidgetList{m_rounds, m_review, m_watch} + m_chat->controls() +
              QWidgetList{m_leave, m_ready});
    steerByArrows(*this);
    setFocusProxy(m_ready);

    connect(&visit, &net::RoomVisit::changed, this, &RoomLobby::refresh);
    connect(&visit, &net::RoomVisit::roundEnded, this, &RoomLobby::listRounds);
    connect(&visit, &net::RoomVisit::clientChanged, this, [this] {
        m_addresses->clear();
        m_addresses->addItems(m_visit.addresses());
        listRounds();
    });
    whenTranslated(this, [this] {
        m_addresses->setAccessibleName(tr("The room’s address"));
        m_copy->setText(tr("Copy address"));
        m_rounds->setAccessibleName(tr("Rounds played"));
        m_review->setText(tr("Review"));
        m_watch->setText(tr("Replay"));
        listRounds();
        refresh();
    });
}

QLayout* RoomLobby::makeHeader()
{
    m_title = makeLabel(TextRole::Title);
    m_summary = makeLabel(TextRole::Muted);
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(false);
    for (QLabel* label : {m_title, m_summary})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_addresses = new QComboBox;
    m_addresses->setObjectName("addresses");
    m_addresses->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_addresses->setMinimumContentsLength(13);
    m_copy = makeButton("copy");
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_addresses->currentText()); });

    m_header = new QGridLayout;
    m_header->setVerticalSpacing(2);
    m_header->addWidget(m_title, 0, 0, 1, 3);
    m_header->addWidget(m_summary, 2, 0);
    m_header->addWidget(m_addresses, 2, 1);
    m_header->addWidget(m_copy, 2, 2);
    m_header->setColumnStretch(0, 1);
    return m_header;
}

QWidget* RoomLobby::makeRoundsRow()
{
    auto* widget = new QWidget;
    m_rounds = new QComboBox;
    m_rounds->setObjectName("rounds");
    m_rounds->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_review = makeButton("review");
    m_watch = makeButton("watch");
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(m_rounds, 1);
    row->addWidget(m_review);
    row->addWidget(m_watch);
    connect(m_review, &QPushButton::clicked, this,
            [this] { emit reviewChosen(m_visit.rounds().at(m_rounds->currentIndex())); });
    connect(m_watch, &QPushButton::clicked, this,
            [this] { emit watchChosen(m_visit.rounds().at(m_rounds->currentIndex())); });
    return widget;
}

QLayout* RoomLobby::makeFooter()
{
    m_status = makeLabel();
    m_status->setObjectName("status");
    m_leave = makeButton("leave");
    m_ready = makeButton("ready");
    m_ready->setDefault(true);
    QFrame* slip = makeCard();
    (new QHBoxLayout(slip))->setContentsMargins(14, 6, 14, 6);
    slip->layout()->addWidget(m_status);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(slip, 1);
    row->addWidget(m_leave);
    row->addWidget(m_ready);
    connect(m_leave, &QPushButton::clicked, this, &RoomLobby::leaveChosen);
    connect(m_ready, &QPushButton::clicked, this, &RoomLobby::goOn);
    return row;
}

bool RoomLobby::isTyping() const
{
    return m_chat->isTyping();
}

void RoomLobby::refresh()
{
    const net::RoomClient* client = m_visit.client();
    if (client == nullptr || !client->hasEntered())
        return;
    const net::Member self = client->self();
    m_title->setText(client->terms().name);
    m_summary->setText(RoomTexts::terms(client->terms()));
    m_terms->setVisible(m_visit.host() != nullptr);
    showStatus(*m_status, RoomTexts::status(m_visit),
               client->state() != net::RoomClient::State::Joined);
    m_leave->setText(m_visit.host() != nullptr ? tr("Close the room") : tr("Leave the room"));
    m_ready->setText(client->isInRound() ? tr("To the round")
                     : self.isReady      ? tr("Not ready")
                                         : tr("Ready"));

    const bool mayGoOn = m_visit.isInRoom() && (self.isSeated || client->isInRound());
    if (!mayGoOn && m_ready->hasFocus())
        m_leave->setFocus();
    m_ready->setEnabled(mayGoOn);
    setFocusProxy(mayGoOn ? m_ready : m_leave);
}

/// The round to look at is at first the last one lost.
void RoomLobby::listRounds()
{
    const net::Round* lost = m_visit.lostRound();
    m_rounds->clear();
    for (const net::Round& round : m_visit.rounds()) {
        m_rounds->addItem(RoomTexts::round(round, m_visit.seatIn(round)));
        if (lost == nullptr || lost == &round)
            m_rounds->setCurrentIndex(m_rounds->count() - 1);
    }
    m_roundsRow->setVisible(m_rounds->count() > 0);
}

void RoomLobby::goOn()
{
    net::RoomClient& client = *m_visit.client();
    if (client.isInRound())
        emit wellsChosen();
    else
        client.wish(client.self().isReady ? net::Wish::Kind::NotReady : net::Wish::Kind::Ready);
}

void RoomLobby::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        emit leaveChosen();
    else if (!pressButtonOnEnter(*this, *event, m_ready))
        QWidget::keyPressEvent(event);
}

void RoomLobby::resizeEvent(QResizeEvent* /*event*/)
{
    const double scale = growTextWith(*this);
    const bool isSmall = width() < 740;
    m_cards->setDirection(isSmall ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_header->removeWidget(m_summary);
    m_header->addWidget(m_summary, isSmall ? 1 : 2, 0, 1, isSmall ? 3 : 1);
    const QSize room = size().shrunkBy(isSmall ? QMargins(6, 2, 6, 6) : QMargins(24, 12, 24, 16));
    QRect area({}, room.boundedTo(QSize(860, 600) * scale));
    area.moveCenter(rect().center());
    m_column->setGeometry(area);
}

} // namespace luofang
