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
    connect(m_arena, &VersusArena::watchChosen, this,
            [this] { emit watchRequested(*m_series->round()); });
    connect(m_arena, &VersusArena::reviewChosen, this, [this] {
        // Of two friends, the loser has more to learn.
        const bool rightLost = m_series->isDuel() && m_series->controller().match().winner() == 0;
        emit reviewRequested(*m_series->round(), rightLost ? 1 : 0);
    });
    connect(m_arena, &VersusArena::endChosen, this, &VersusPage::abandon);
    connect(m_arena, &VersusArena::leaveChosen, this, [this] {
        if (m_series->champion())
            abandon();
        emit left();
    });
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
