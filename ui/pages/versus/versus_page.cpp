#include "versus_page.h"

#include "core/store/settings_store.h"
#include "line_up.h"
#include "ui/kit/backdrop.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"
#include "versus_arena.h"
#include "versus_setup.h"

#include <QHideEvent>
#include <QStackedLayout>

namespace luofang {

VersusPage::VersusPage(SettingsStore& settings, Audio& audio, QWidget* parent)
    : Page(parent), m_settings(settings), m_series(new SeriesController(this)),
      m_screens(new QStackedLayout(this)), m_setup(new VersusSetup(settings)),
      m_arena(new VersusArena(*m_series, settings, audio))
{
    new SceneryClaim(*m_setup, Scenery::banks());
    m_screens->addWidget(m_setup);
    m_screens->addWidget(m_arena);
    setFocusProxy(m_setup);

    connect(m_setup, &VersusSetup::cancelled, this, &Page::left);
    connect(m_setup, &VersusSetup::networkChosen, this, &VersusPage::networkRequested);
    connect(m_setup, &VersusSetup::confirmed, this, [this] {
        showScreen(m_arena);
        const VersusSettings& choice = m_settings.get().versus;
        m_series->begin(LineUp::rulesOf(choice), LineUp::of(choice), choice.firstTo);
    });
    connect(m_arena, &VersusArena::watchChosen, this,
            [this] { emit watchRequested(*m_series->round(), whose()); });
    connect(m_arena, &VersusArena::reviewChosen, this, [this] {
        // Of two friends, the loser has more to learn.
        const bool rightLost =
            m_series->people() == 2 && m_series->controller().match().winner() == 0;
        emit reviewRequested(*m_series->round(), rightLost ? 1 : 0, whose());
    });
    connect(m_arena, &VersusArena::endChosen, this, &VersusPage::abandon);
    connect(m_arena, &VersusArena::leaveChosen, this, [this] {
        if (m_series->champion())
            abandon();
        emit left();
    });
    connect(m_series, &SeriesController::roundEnded, this, [this](const Replay& round) {
        if (whose() == Whose::Own)
            emit roundEnded(round);
    });
    connect(&m_series->controller(), &GameController::started, this, &VersusPage::applySettings);
    connect(&settings, &SettingsStore::changed, this, &VersusPage::applySettings);
    whenTranslated(this, [this] { applySettings(); });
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
        m_arena->restart();
}

std::optional<Replay> VersusPage::runningRound() const
{
    return whose() == Whose::Own ? m_series->unfinished() : std::nullopt;
}

void VersusPage::takeUp(const Replay& replay)
{
    if (replay.players.size() < 2 || Match(replay.recordings()).isOver())
        return;
    const VersusSettings& choice = m_settings.get().versus;
    const std::vector<Entrant> entrants = LineUp::of(replay, choice);
    Replay round = replay;
    if (!round.series) {
        round.series = Series::among(static_cast<int>(entrants.size()), choice.firstTo);
        if (choice.roundSeed == round.players.back().recording.setup.seed &&
            std::ranges::max(choice.wins) < choice.firstTo)
            std::ranges::copy(choice.wins, round.series->wins.begin());
    }
    m_series->takeUp(round, entrants);
    showScreen(m_arena);
}

void VersusPage::playOn(const Replay& soFar, const Replay* whole)
{
    const VersusSettings& choice = m_settings.get().versus;
    std::vector<Entrant> entrants(soFar.players.size(),
                                  {{Role::Kind::Engine, choice.level, choice.pace}});
    entrants.front() = {};
    if (whole != nullptr)
        entrants.front().recording = whole->players.front().recording;
    for (std::size_t seat = 1; whole != nullptr && seat < entrants.size(); ++seat)
        entrants[seat] = {.role = {Role::Kind::Recording},
                          .name = Names::players(*whole).at(static_cast<Seat>(seat)),
                          .recording = whole->players[seat].recording};
    m_series->playOn(soFar, std::move(entrants));
    showScreen(m_arena);
}

void VersusPage::applySettings()
{
    m_series->setHandling(m_settings.get().handling);
    for (Seat seat = 0; seat < std::ssize(m_series->entrants()); ++seat)
        m_series->setName(seat, LineUp::storedName(m_series->entrants(), seat, m_settings.get()));
    m_arena->refresh();
}

Whose VersusPage::whose() const
{
    return m_series->people() > 0 ? Whose::Own : Whose::Others;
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
