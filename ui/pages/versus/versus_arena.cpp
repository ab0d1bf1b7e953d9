#include "versus_arena.h"

#include "core/store/settings_store.h"
#include "round_result.h"
#include "score_banner.h"
#include "ui/audio/audio.h"
#include "ui/board/game_view.h"
#include "ui/input/key_labels.h"
#include "ui/input/player_input.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"
#include "ui/stage/game_sounds.h"
#include "versus_names.h"
#include "versus_series.h"

#include <QGridLayout>

namespace luofang {

VersusArena::VersusArena(VersusSeries& series, SettingsStore& settings, Audio& audio,
                         QWidget* parent)
    : QWidget(parent), m_series(series), m_controller(series.controller()), m_settings(settings),
      m_views{new GameView, new GameView}, m_banner(new ScoreBanner), m_card(new OverlayCard(this)),
      m_input(new PlayerInput(this, settings)),
      m_hint(m_controller, *m_views[0]->board(), settings, audio)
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

        m_views[seat]->setFigures(VersusNames::figures);
        m_views[seat]->follow(&m_controller, seat);
        wells->addWidget(m_views[seat], 1);
    }

    m_cardDelay.setSingleShot(true);
    m_cardDelay.setInterval(Millis{900});
    connect(&m_cardDelay, &QTimer::timeout, this, &VersusArena::refresh);
    connect(&series, &VersusSeries::roundDecided, &m_cardDelay, qOverload<>(&QTimer::start));
    connect(&series, &VersusSeries::changed, this, &VersusArena::refresh);
    connect(&settings, &SettingsStore::changed, this, &VersusArena::applySettings);

    m_input->drive(&m_controller);
    connect(m_input, &PlayerInput::pressed, this, &VersusArena::onCommand);
    playSoundsOf(m_controller, audio, [&series] { return series.isDuel(); });
    applySettings();
    whenTranslated(this, [this] {
        setAccessibleName(tr("Versus match"));
        refresh();
    });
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
        emit leaveChosen();
    } else if (action == Action::Restart && (m_card->isVisible() || !m_series.isDuel())) {
        // With four hands on one keyboard, a stray key must not wipe out the match.
        m_series.begin();
    } else if (action == Action::Hint && !m_series.isDuel()) {
        m_hint.ask();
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
        m_card->present(cardContent());
    } else if (!m_card->isHidden()) {
        if (isVisible())
            setFocus();
        m_card->hide();
    }
}

OverlayCard::Content VersusArena::cardContent()
{
    const auto keyFor = [this](Action action) {
        return keysLabel(m_settings.get().controls.keys, action, 1);
    };
    const bool decided = m_series.champion().has_value();
    const QString onward = m_controller.isInPlay() ? tr("Resume")
                           : decided               ? tr("Rematch")
                                                   : tr("Next round");

    OverlayCard::Content content = RoundResult::of(m_series);
    QList<OverlayCard::Choice>& choices = content.choices;
    choices.append({onward, keyLabel("Enter"), [this] { goOn(); }});
    if (content.comparison) {
        choices.append(
            {tr("Review with the coach"), "V", [this] { emit reviewChosen(); }, Qt::Key_V});
        choices.append({tr("Watch the replay"), "W", [this] { emit watchChosen(); }, Qt::Key_W});
    }
    choices.append(
        {decided ? tr("Change opponent") : tr("End match"), {}, [this] { emit endChosen(); }});
    choices.append({tr("Leave"), keyFor(Action::Leave), [this] { emit leaveChosen(); }});
    return content;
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
