#include "review_page.h"

#include "core/coach/game_reviewer.h"
#include "core/coach/judgement_fumen.h"
#include "core/store/settings_store.h"
#include "move_list.h"
#include "move_panel.h"
#include "move_stage.h"
#include "review_header.h"
#include "summary_panel.h"
#include "ui/kit/column_scroller.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QShortcut>
#include <QTabBar>
#include <QTimer>

namespace luofang {
namespace {

// Below these the page shortens its texts and stacks its buttons.
constexpr int roomyWidth = 960;
constexpr int narrowWidth = 760;
constexpr int tinyWidth = 660;

QFrame* cardAround(QWidget* content)
{
    QFrame* card = makeCard();
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->addWidget(content);
    return card;
}

} // namespace

ReviewPage::ReviewPage(SettingsStore& settings, QWidget* parent, DrillDeck deck)
    : Page(parent), m_deck(std::move(deck)), m_header(new ReviewHeader),
      m_stage(new MoveStage(settings, *this)), m_summary(new SummaryPanel), m_topics(new QTabBar),
      m_list(new MoveList), m_panel(new MovePanel), m_refreshTimer(new QTimer(this))
{
    layOut();
    addShortcuts();
    m_refreshTimer->setSingleShot(true);
    m_refreshTimer->setInterval(Millis{120});

    connect(m_refreshTimer, &QTimer::timeout, this, &ReviewPage::refresh);
    connect(m_header, &ReviewHeader::backClicked, this, &Page::left);
    connect(m_header, &ReviewHeader::seatChosen, this, &ReviewPage::reviewSeat);
    connect(m_header, &ReviewHeader::stopOrResumeClicked, this, &ReviewPage::togglePause);
    connect(m_header, &ReviewHeader::drillsClicked, this, &ReviewPage::drillsRequested);
    connect(m_stage, &MoveStage::picked, this, &ReviewPage::pick);
    connect(m_list, &MoveList::picked, this, &ReviewPage::pick);
    connect(m_panel, &MovePanel::retryClicked, this, &ReviewPage::restart);
    connect(m_header, &ReviewHeader::fightOnClicked, this, &ReviewPage::fightOn);
    connect(m_panel, &MovePanel::copyClicked, this, &ReviewPage::copyFumen);
    connect(m_topics, &QTabBar::currentChanged, this, [this] {
        m_steered = false;
        refresh();
    });

    whenTranslated(this, [this] {
        setAccessibleName(tr("Review"));
        m_topics->setAccessibleName(tr("Which moves to list"));
        m_list->setAccessibleName(tr("Moves to look at again"));
        if (m_reviewer)
            m_header->showPlayers(m_replay, m_seat);
        refresh();
    });
}

ReviewPage::~ReviewPage() = default;

void ReviewPage::layOut()
{
    m_topics->setObjectName("topics");
    for (std::size_t topic = 0; topic <= indexOf(MoveList::Topic::Finesse); ++topic)
        m_topics->addTab({});
    m_topics->setDrawBase(false);
    m_topics->setUsesScrollButtons(false);
    m_topics->setElideMode(Qt::ElideMiddle);
    m_topics->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QFrame* lists = makeCard();
    auto* listed = new QVBoxLayout(lists);
    listed->setContentsMargins(6, 1, 6, 4);
    listed->setSpacing(3);
    listed->addWidget(m_topics);
    listed->addWidget(m_list);

    auto* cards = new QWidget;
    m_cards = new QVBoxLayout(cards);
    m_cards->setContentsMargins({});
    m_cards->setSpacing(8);
    m_cards->addWidget(cardAround(m_summary));
    m_cards->addWidget(lists, 1);
    m_cards->addWidget(cardAround(m_panel));
    m_side = new ColumnScroller(cards);

    m_body = new QHBoxLayout;
    m_body->addWidget(m_stage, 6);
    m_body->addWidget(m_side, 5);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(8);
    column->addWidget(m_header);
    column->addLayout(m_body, 1);
    takeAnySize(*this);
    setFocusProxy(m_list);
}

void ReviewPage::addShortcuts()
{
    const auto bind = [](QWidget* widget, const QList<QKeySequence>& keys, auto action) {
        auto* shortcut = new QShortcut(widget);
        shortcut->setKeys(keys);
        shortcut->setContext(Qt::WidgetWithChildrenShortcut);
        connect(shortcut, &QShortcut::activated, widget, action);
        return shortcut;
    };
    const auto once = [&](const QList<QKeySequence>& keys, auto action) {
        bind(this, keys, action)->setAutoRepeat(false);
    };

    bind(this, {Qt::Key_Left}, [this] { m_stage->step(-1); });
    bind(this, {Qt::Key_Right}, [this] { m_stage->step(1); });
    bind(this, {Qt::SHIFT | Qt::Key_Left}, [this] { m_stage->stepToMistake(-1); });
    bind(this, {Qt::SHIFT | Qt::Key_Right}, [this] { m_stage->stepToMistake(1); });
    once({Qt::Key_Home}, [this] { pick(0); });
    once({Qt::Key_End}, [this] { pick(m_reviewer ? m_reviewer->reviewed() - 1 : -1); });
    for (int row = 0; row < 3; ++row) {
        once({Qt::Key_1 + row}, [this, row] {
            if (row < std::ssize(m_list->moves()))
                pick(m_list->moves()[row]);
        });
    }
    once({Qt::Key_E}, [this] { m_stage->switchView(); });
    once({Qt::Key_F},
         [this] { m_topics->setCurrentIndex((m_topics->currentIndex() + 1) % m_topics->count()); });
    once({Qt::Key_C, QKeySequence::Copy}, [this] { copyFumen(); });
    once({Qt::Key_R}, [this] { restart(); });
    once({Qt::Key_G}, [this] { fightOn(); });
    once({Qt::Key_D}, [this] { emit drillsRequested(); });
    once({Qt::Key_Escape}, [this] { emit left(); });
    bind(m_list, {Qt::Key_Return, Qt::Key_Enter}, [this] { restart(); })->setAutoRepeat(false);
}

void ReviewPage::open(const Replay& replay, int seat, Whose whose)
{
    if (seat < 0 || seat >= std::ssize(replay.players))
        return;
    const auto ownSeat = whose == Whose::Own ? std::optional{0} : std::nullopt;
    if (m_reviewer && ownSeat == m_ownSeat && seat == m_seat && replay == m_replay)
        return;
    m_replay = replay;
    m_ownSeat = ownSeat;
    m_firstOwnMove = piecesInherited(replay.players.front().recording);
    m_filed = 0;
    m_topics->setCurrentIndex(0);
    reviewSeat(seat);
}

bool ReviewPage::isComplete() const
{
    return m_reviewer && m_reviewer->isComplete();
}

void ReviewPage::reviewSeat(int seat)
{
    const Recording& recording = m_replay.players[seat].recording;
    // The views point at the former reviewer until the refresh below.
    const auto former = std::exchange(
        m_reviewer, m_reviewerOf ? m_reviewerOf(recording)
                                 : std::make_unique<GameReviewer>(Turns::of(recording)));
    std::vector<Replay::Player> rivals = m_replay.players;
    const QStringList names = Names::players(m_replay);
    for (Seat each = 0; each < names.size(); ++each)
        rivals[each].name = names[each];
    rivals.erase(rivals.begin() + seat);
    m_stage->setRivals(std::move(rivals));
    m_seat = seat;
    m_current = -1;
    m_steered = false;
    m_stopped = false;
    connect(m_reviewer.get(), &GameReviewer::progressed, this, [this] {
        if (!m_refreshTimer->isActive())
            m_refreshTimer->start();
    });
    connect(m_reviewer.get(), &GameReviewer::finished, this, [this] {
        fileMistakes();
        refresh();
    });
    // A stored review finishes too, and so files its mistakes.
    if (isVisible() || m_reviewer->isComplete())
        m_reviewer->start();
    m_header->showPlayers(m_replay, seat);
    refresh();
}

void ReviewPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    if (m_reviewer && !m_reviewer->isComplete() && !m_stopped)
        m_reviewer->start();
    refresh();
}

void ReviewPage::resizeEvent(QResizeEvent* /*event*/)
{
    const double scale = growTextWith(*this);
    const bool isNarrow = width() < narrowWidth;
    const bool isLow = height() < 540;
    layout()->setContentsMargins(isNarrow || isLow ? QMargins(8, 6, 8, 6)
                                                   : QMargins(16, 10, 16, 14));
    m_body->setSpacing(isNarrow ? 8 : 16);
    m_header->setNarrow(isNarrow);
    m_stage->setNarrow(isNarrow, width() < tinyWidth);
    m_panel->setNarrow(width() < tinyWidth);
    nameTopics();
    // Where the cards must scroll, the one about the move on the board comes first.
    m_cards->setDirection(isNarrow || isLow ? QBoxLayout::BottomToTop : QBoxLayout::TopToBottom);
    m_side->setMinimumWidth(std::min(qRound(330 * scale), width() / 2));
    m_side->setMaximumWidth(qRound(480 * scale));
}

void ReviewPage::hideEvent(QHideEvent* event)
{
    Page::hideEvent(event);
    m_refreshTimer->stop();
    if (m_reviewer && !m_reviewer->isComplete())
        m_reviewer->stop();
}

void ReviewPage::togglePause()
{
    if (!m_reviewer || m_reviewer->isComplete())
        return;
    m_stopped = m_reviewer->isRunning();
    if (m_stopped)
        m_reviewer->stop();
    else
        m_reviewer->start();
    refresh();
}

void ReviewPage::nameTopics()
{
    const int faults = m_reviewer ? m_reviewer->summary().finesseFaults() : 0;
    const bool counts = faults > 0 && width() >= roomyWidth;
    const QStringList names{tr("Costliest"), tr("Finest"), tr("Slowest"),
                            counts ? tr("Finesse: %1").arg(Names::number(faults)) : tr("Finesse")};
    for (int topic = 0; topic < names.size(); ++topic)
        m_topics->setTabText(topic, names[topic]);
}

void ReviewPage::refresh()
{
    m_refreshTimer->stop();
    nameTopics();
    m_list->showReview(m_reviewer.get(), static_cast<MoveList::Topic>(m_topics->currentIndex()));
    if (m_reviewer) {
        m_header->showProgress(*m_reviewer, m_seat == m_ownSeat ? m_filed : 0);
        m_summary->showSummary(m_reviewer->summary(), m_reviewer->isComplete());
        m_summary->showOpenings(openingsOf(m_reviewer->moves()));
        m_tempo = Tempo::of(m_reviewer->moves());
        if (!m_steered && m_reviewer->reviewed() > 0)
            m_current = m_list->moves().empty() ? std::max(m_current, 0) : m_list->moves().front();
    }
    showCurrent();
}

void ReviewPage::pick(int move)
{
    if (!m_reviewer || move < 0 || move >= m_reviewer->reviewed())
        return;
    m_steered = true;
    m_current = move;
    showCurrent();
}

void ReviewPage::showCurrent()
{
    m_stage->showMove(m_reviewer.get(), m_current);
    m_list->setCurrentMove(m_current);
    if (m_current >= 0)
        m_panel->showMove(m_reviewer->moves()[m_current], m_tempo);
    else if (m_reviewer && m_reviewer->total() == 0)
        m_panel->showMessage(tr("No piece was placed in this game."));
    else
        m_panel->showMessage(m_stopped ? tr("The review is stopped.") : tr("Reviewing…"));
}

Drill ReviewPage::drillOf(int move) const
{
    return Drill::of(m_reviewer->turns().at(move).situation, m_reviewer->moves()[move].judgement);
}

void ReviewPage::restart()
{
    if (m_current < 0)
        return;
    m_steered = true;
    if (m_seat == m_ownSeat && m_current >= m_firstOwnMove &&
        isMistake(m_reviewer->moves()[m_current].judgement.verdict))
        file({m_current});
    emit retryRequested(drillOf(m_current));
}

void ReviewPage::fightOn()
{
    if (m_current < 0 || m_replay.players.size() < 2)
        return;
    Replay whole = m_replay;
    std::swap(whole.players.front(), whole.players[m_seat]);
    Replay soFar = whole;
    const Timeline::Cursor start =
        Timeline(whole.players.front().recording).moves()[m_current].start;
    for (Replay::Player& player : soFar.players) {
        const Timeline::Cursor cursor = &player == &soFar.players.front()
                                            ? start
                                            : Timeline(player.recording).cursorAt(start.at);
        player.recording = cutShort(player.recording, cursor.inputs, cursor.at);
    }
    m_steered = true;
    emit fightOnRequested(whole, soFar);
}

void ReviewPage::copyFumen()
{
    if (m_current < 0)
        return;
    const Result<QString> fumen =
        fumenOfJudgement(m_reviewer->turns().at(m_current).situation.board(),
                         m_reviewer->moves()[m_current].judgement);
    if (!fumen) {
        showMessage(this, fumen.error().message);
        return;
    }
    QGuiApplication::clipboard()->setText(*fumen);
    m_panel->confirmCopy();
}

void ReviewPage::fileMistakes()
{
    // More from one bad game would crowd the others out of the deck.
    constexpr std::size_t drillsPerGame = 10;
    std::vector<int> moves = costliestMoves(m_reviewer->moves(), m_reviewer->moves().size());
    std::erase_if(moves, [&](int move) {
        return move < m_firstOwnMove || !isMistake(m_reviewer->moves()[move].judgement.verdict);
    });
    moves.resize(std::min(moves.size(), drillsPerGame));
    if (m_seat == m_ownSeat && !moves.empty() && file(moves))
        m_filed = static_cast<int>(moves.size());
}

bool ReviewPage::file(const std::vector<int>& moves)
{
    std::vector<Drill> drills;
    std::ranges::transform(moves, std::back_inserter(drills), [&](int m) { return drillOf(m); });
    const Result<int> added = m_deck.add(drills);
    QString trouble = m_deck.takeNotice();
    if (!added)
        trouble = tr("The mistakes could not be kept as drills.") + '\n' + added.error().message;
    if (!trouble.isEmpty())
        showMessage(this, trouble);
    return static_cast<bool>(added);
}

} // namespace luofang
