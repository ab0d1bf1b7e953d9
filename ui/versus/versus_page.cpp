#include "versus_page.h"

#include "versus_arena.h"
#include "versus_series.h"
#include "versus_setup.h"

#include <QHideEvent>
#include <QStackedLayout>

namespace luofang {

VersusPage::VersusPage(SettingsStore& settings, Audio& audio, QWidget* parent)
    : Page(parent), m_series(new VersusSeries(settings, this)), m_screens(new QStackedLayout(this)),
      m_setup(new VersusSetup(settings)), m_arena(new VersusArena(*m_series, settings, audio))
{
    m_screens->addWidget(m_setup);
    m_screens->addWidget(m_arena);
    setFocusProxy(m_setup);

    connect(m_setup, &VersusSetup::cancelled, this, &Page::left);
    connect(m_setup, &VersusSetup::confirmed, this, [this] {
        showScreen(m_arena);
        m_series->begin();
    });
    connect(m_arena, &VersusArena::chosen, this, &VersusPage::carryOut);
    connect(m_series, &VersusSeries::roundEnded, this, &VersusPage::roundEnded);
    connect(&m_series->controller(), &GameController::stateChanged, this,
            [this](GameController::State state) {
                if (state == GameController::State::Running)
                    emit roundResumed();
                else
                    emit roundPaused();
            });
}

VersusPage::~VersusPage()
{
    delete m_arena; // it looks at the series to the last
}

void VersusPage::togglePause()
{
    m_arena->togglePause();
}

void VersusPage::restart()
{
    if (m_screens->currentWidget() == m_arena)
        m_series->begin();
}

std::optional<Replay> VersusPage::runningRound() const
{
    return m_series->controller().isInPlay() ? m_series->round() : std::nullopt;
}

void VersusPage::takeUp(const Replay& replay)
{
    if (replay.players.size() != 2 || playedOut(replay.players[0].recording).isOver())
        return;
    m_series->takeUp(replay);
    showScreen(m_arena);
}

void VersusPage::abandon()
{
    m_series->abandon();
    showScreen(m_setup);
}

void VersusPage::carryOut(RoundCard::Choice choice)
{
    const GameController& controller = m_series->controller();
    switch (choice) {
    case RoundCard::Choice::GoOn: break;
    case RoundCard::Choice::Watch: emit watchRequested(*m_series->round()); break;
    case RoundCard::Choice::Review:
        // Of two friends, the loser has more to learn.
        emit reviewRequested(*m_series->round(),
                             m_series->isDuel() && controller.match().winner() == 0 ? 1 : 0);
        break;
    case RoundCard::Choice::ChangeOpponent: abandon(); break;
    case RoundCard::Choice::Leave:
        if (m_series->champion())
            abandon();
        emit left();
        break;
    }
}

void VersusPage::showScreen(QWidget* screen)
{
    m_screens->setCurrentWidget(screen);
    setFocusProxy(screen);
    if (isVisible())
        screen->setFocus();
}

void VersusPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    if (!event->spontaneous())
        setFocus();
}

void VersusPage::hideEvent(QHideEvent* event)
{
    Page::hideEvent(event);
    if (event->spontaneous())
        m_series->controller().pause();
    else
        m_series->rest();
}

} // namespace luofang
