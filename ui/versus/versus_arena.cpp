#include "versus_arena.h"

#include "audio.h"
#include "game_view.h"
#include "player_input.h"
#include "score_banner.h"
#include "settings_store.h"
#include "theme.h"
#include "versus_names.h"
#include "versus_series.h"
#include "widgets.h"

#include <QGridLayout>

namespace luofang {

VersusArena::VersusArena(VersusSeries& series, SettingsStore& settings, Audio& audio,
                         QWidget* parent)
    : QWidget(parent), m_series(series), m_controller(series.controller()), m_settings(settings),
      m_audio(audio), m_banner(new ScoreBanner), m_card(new RoundCard(series)),
      m_input(new PlayerInput(this, settings))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    auto* wells = new QHBoxLayout;
    wells->setContentsMargins(8, 0, 8, 0);
    wells->setSpacing(16);
    grid->addWidget(m_banner, 0, 0);
    grid->addLayout(wells, 1, 0);
    grid->setRowStretch(1, 1);
    for (const Seat seat : {0, 1}) {
        m_views[seat] = new GameView;
        m_views[seat]->setFigures(VersusNames::figures);
        m_views[seat]->follow(&m_controller, seat);
        wells->addWidget(m_views[seat], 1);
    }
    grid->addWidget(m_card, 1, 0);
    m_card->hide();

    m_cardDelay.setSingleShot(true);
    m_cardDelay.setInterval(Millis{900});
    connect(&m_cardDelay, &QTimer::timeout, this, &VersusArena::refresh);
    connect(&series, &VersusSeries::roundDecided, &m_cardDelay, qOverload<>(&QTimer::start));
    connect(&series, &VersusSeries::changed, this, &VersusArena::refresh);
    connect(&settings, &SettingsStore::changed, this, &VersusArena::applySettings);
    connect(m_card, &RoundCard::chosen, this, [this](RoundCard::Choice choice) {
        if (choice == RoundCard::Choice::GoOn)
            goOn();
        else
            emit chosen(choice);
    });
    m_input->drive(&m_controller);
    connect(m_input, &PlayerInput::pressed, this, &VersusArena::onCommand);
    connectHint();
    connectSounds();
    applySettings();
    whenTranslated(this, [this] {
        setAccessibleName(tr("Versus match"));
        refresh();
    });
}

void VersusArena::connectHint()
{
    const auto clear = [this] {
        m_hints.cancel();
        m_views[0]->board()->setMarks({});
    };
    connect(&m_controller, &GameController::stateChanged, this, clear);
    connect(&m_controller, &GameController::pieceLocked, this, [clear](Seat seat) {
        if (seat == 0)
            clear();
    });
    connect(&m_hints, &HintFinder::found, this, [this](const std::vector<Candidate>& best) {
        if (best.empty())
            return;
        const auto& [type, cells, spin] = best.front().placement;
        m_views[0]->board()->setMarks({{.cells = {cells.begin(), cells.end()},
                                        .color = currentTheme().colorOf(cellOf(type))}});
        m_audio.play(Sound::Hint);
        m_controller.markAssisted();
    });
}

void VersusArena::connectSounds()
{
    connect(&m_controller, &GameController::started, &m_audio, &Audio::prepare);
    connect(&m_controller, &GameController::happened, this, [this](Seat seat, const Event& event) {
        if (seat == 0 || m_series.isDuel())
            m_audio.play(event);
    });
    connect(&m_controller, &GameController::stateChanged, this,
            [this](GameController::State state) {
                const bool running = state == GameController::State::Running;
                m_audio.setMusicRunning(running);
                m_countdown.stop();
                if (running && m_controller.now() < Time{})
                    soundCountdown();
            });
    connect(&m_series, &VersusSeries::roundDecided, this, [this] {
        const bool cheer = m_series.isDuel() || m_controller.match().winner() == 0;
        m_audio.play(cheer ? Sound::Success : Sound::GameOver);
    });
    m_countdown.setSingleShot(true);
    m_countdown.setTimerType(Qt::PreciseTimer);
    connect(&m_countdown, &QTimer::timeout, this, &VersusArena::soundCountdown);
}

void VersusArena::soundCountdown()
{
    constexpr Millis beat{1000};
    const Millis left = std::chrono::ceil<Millis>(-m_controller.now());
    m_audio.play(left > Millis{} ? Sound::Countdown : Sound::Go);
    if (left > Millis{})
        m_countdown.start((left - Millis{1}) % beat + Millis{1});
}

void VersusArena::togglePause()
{
    if (m_controller.state() == GameController::State::Running)
        m_controller.pause();
    else
        m_series.resume();
}

void VersusArena::onCommand(Action action)
{
    const bool running = m_controller.state() == GameController::State::Running;
    if (keyOf(action) && m_cardDelay.isActive()) {
        m_cardDelay.start();
    } else if (action == Action::Pause && m_card->isVisible()) {
        goOn();
    } else if (running && (action == Action::Pause || action == Action::Leave)) {
        m_controller.pause();
    } else if (action == Action::Leave) {
        emit chosen(RoundCard::Choice::Leave);
    } else if (action == Action::Restart && (m_card->isVisible() || !m_series.isDuel())) {
        // With four hands on one keyboard, a stray key must not wipe out the match.
        m_series.begin();
    } else if (action == Action::Hint && running && !m_series.isDuel()) {
        m_hints.find(m_controller.game());
    }
}

void VersusArena::goOn()
{
    if (m_controller.isInPlay())
        m_series.resume();
    else if (m_series.champion())
        m_series.begin();
    else
        m_series.beginRound();
}

void VersusArena::refresh()
{
    const GameController::State state = m_controller.state();
    const bool paused = state == GameController::State::Paused;
    const bool showsCard =
        paused || (state == GameController::State::Over && !m_cardDelay.isActive());
    m_input->setSeats(m_series.isDuel() ? 2 : 1);
    m_banner->setTerms(m_series.terms());
    for (const Seat seat : {0, 1}) {
        m_views[seat]->setTitle(m_series.name(seat));
        m_views[seat]->setVeiled(paused);
    }

    if (showsCard) {
        m_card->refresh();
        m_card->show();
        if (window()->focusWidget() == this)
            m_card->setFocus();
    } else if (!m_card->isHidden()) {
        if (isVisible())
            setFocus();
        m_card->hide();
    }
}

void VersusArena::applySettings()
{
    // Two wells side by side have no room to lie on their sides, nor for one player's keys.
    Look look = m_settings.get().look;
    look.sideways = false;
    look.legend = false;
    for (GameView* view : m_views)
        view->setLook(look);
}

void VersusArena::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    m_banner->setTextSize(std::max(13, std::min(height() / 48, width() / 64)));
}

void VersusArena::focusInEvent(QFocusEvent* event)
{
    QWidget::focusInEvent(event);
    if (m_controller.state() != GameController::State::Running && m_card->isVisible())
        m_card->setFocus();
}

} // namespace luofang
