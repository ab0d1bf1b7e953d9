#include "versus_arena.h"

#include "core/store/settings_store.h"
#include "line_up.h"
#include "round_result.h"
#include "score_banner.h"
#include "ui/audio/audio.h"
#include "ui/input/key_labels.h"
#include "ui/kit/seal_words.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"
#include "ui/stage/board_stage.h"
#include "ui/stage/game_sounds.h"
#include "ui/stage/landscape_keeper.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace luofang {

VersusArena::VersusArena(SeriesController& series, SettingsStore& settings, Audio& audio,
                         QWidget* parent)
    : QWidget(parent), m_series(series), m_controller(series.controller()), m_settings(settings),
      m_stage(new BoardStage(m_controller, settings, &audio, *this)),
      m_banner(new ScoreBanner(settings)), m_card(new OverlayCard(this)),
      m_hint(m_controller, m_stage->view(), settings, audio)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banner);
    column->addWidget(m_stage, 1);
    m_stage->setFigures(Figures::ofFight);
    new LandscapeKeeper(m_controller, *m_stage);

    m_cardDelay.setSingleShot(true);
    m_cardDelay.setInterval(Millis{900});
    connect(&m_cardDelay, &QTimer::timeout, this, &VersusArena::refresh);
    connect(&series, &SeriesController::roundDecided, &m_cardDelay, qOverload<>(&QTimer::start));

    connect(&series, &SeriesController::changed, this, &VersusArena::refresh);
    connect(&m_controller, &GameController::happened, this, [this](Seat seat, const Event& event) {
        if (event.kind == EventKind::Ended && seat < m_series.people())
            m_cardDelay.start();
    });
    connect(&m_controller, &GameController::started, &m_cardDelay, &QTimer::stop);
    connect(m_stage, &BoardStage::commanded, this, &VersusArena::onCommand);
    accompany(m_controller, audio, [&series] { return series.people(); });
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

void VersusArena::restart()
{
    if (!m_series.isHalfway() || m_series.people() == 0) {
        m_series.rematch();
        return;
    }
    m_controller.pause();
    m_asksToRestart = true;
    refresh();
}

void VersusArena::dropQuestion()
{
    m_asksToRestart = false;
    refresh();
}

void VersusArena::onCommand(Action action)
{
    const bool running = m_controller.state() == GameController::State::Running;
    if (keyOf(action) && m_cardDelay.isActive()) {
        m_cardDelay.start();
    } else if (m_asksToRestart && (action == Action::Pause || action == Action::Leave)) {
        dropQuestion();
    } else if (action == Action::Pause && m_card->isVisible()) {
        goOn();
    } else if (running && (action == Action::Pause || action == Action::Leave)) {
        m_controller.pause();
    } else if (action == Action::Leave) {
        emit leaveChosen();
    } else if (action == Action::Restart && (m_card->isVisible() || m_series.people() < 2)) {
        // With four hands on one keyboard, a stray key must not wipe out the match.
        restart();
    } else if (action == Action::Hint && m_series.people() == 1) {
        m_hint.ask();
    }
}

void VersusArena::goOn()
{
    if (m_controller.isInPlay())
        m_series.resume();
    else if (m_series.champion())
        m_series.rematch();
    else
        m_series.beginRound();
}

void VersusArena::refresh()
{
    const GameController::State state = m_controller.state();
    const bool paused = state == GameController::State::Paused;
    m_asksToRestart &= m_series.isHalfway() && state != GameController::State::Running;
    const bool showsCard = paused || m_asksToRestart ||
                           (state == GameController::State::Over && !m_cardDelay.isActive());
    if (state != GameController::State::Idle) {
        const bool isCrowd = m_controller.seatCount() > 2;
        m_stage->setPlayers(m_series.arePeopleOut() && !m_cardDelay.isActive() ? 0
                                                                               : m_series.people());
        m_stage->setFeatured(isCrowd && m_series.people() == 1);
        m_banner->showSeries(m_series.series(),
                             isCrowd && m_series.arePeopleOut() ? keyLabel("Enter") : QString());
    }
    for (Seat seat = 0; seat < m_controller.seatCount(); ++seat) {
        const int wins = m_controller.seatCount() > 2 ? m_series.series().wins[seat] : 0;
        m_stage->view(seat).setTitle(LineUp::shownName(m_series, seat) +
                                         (wins > 0 ? QString(" · %1").arg(wins) : QString()),
                                     LineUp::sealOf(m_series.entrants()[seat].role));
        m_stage->view(seat).setVeiled(paused && m_series.people() > 0 && !m_series.isUnbegun());
    }

    if (showsCard) {
        m_card->present(m_asksToRestart ? questionContent() : cardContent());
    } else if (!m_card->isHidden()) {
        m_card->hide();
        if (isVisible())
            setFocus();
    }
}

/// Enter keeps the match, since it is also a key of the game.
OverlayCard::Content VersusArena::questionContent()
{
    return {.seal = seal_words::question,
            .heading = tr("Restart the match?"),
            .remark = tr("It stands at %1. Its rounds would stay in your history.")
                          .arg(Names::score(m_series.series().wins)),
            .choices = {{tr("Keep this match"), "N", [this] { dropQuestion(); }, Qt::Key_N},
                        {tr("Restart"), "Y", [this] { m_series.rematch(); }, Qt::Key_Y}}};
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
    if (content.comparison || !content.table.isEmpty()) {
        choices.append(
            {tr("Review with the coach"), "V", [this] { emit reviewChosen(); }, Qt::Key_V});
        choices.append({tr("Watch the replay"), "W", [this] { emit watchChosen(); }, Qt::Key_W});
    }
    choices.append(
        {decided ? tr("Change opponent") : tr("End match"), {}, [this] { emit endChosen(); }});
    choices.append({tr("Leave"), keyFor(Action::Leave), [this] { emit leaveChosen(); }});
    return content;
}

void VersusArena::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) && m_series.arePeopleOut() && !m_cardDelay.isActive())
        m_series.callRound();
    else
        event->ignore();
}

void VersusArena::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    m_banner->scaleFor(size());
}

void VersusArena::focusInEvent(QFocusEvent* event)
{
    QWidget::focusInEvent(event);
    if (m_controller.state() != GameController::State::Running && m_card->isVisible())
        m_card->setFocus();
}

} // namespace luofang
