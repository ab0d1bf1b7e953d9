#include "play_page.h"

#include "core/base/files.h"
#include "core/store/history.h"
#include "core/store/settings_store.h"
#include "play_figures.h"
#include "result_sheet.h"
#include "ui/audio/audio.h"
#include "ui/board/key_legend.h"
#include "ui/input/key_labels.h"
#include "ui/input/player_input.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/seal_words.h"
#include "ui/kit/widgets.h"
#include "ui/stage/board_stage.h"
#include "ui/stage/game_sounds.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QPointer>

namespace luofang {

using State = GameController::State;

PlayPage::PlayPage(SettingsStore& settings, History& history, Audio& audio, QWidget* parent)
    : Page(parent), m_settings(settings), m_history(history),
      m_stage(new BoardStage(m_controller, settings, &audio, *this)), m_card(new OverlayCard(this)),
      m_sheet(new ResultSheet(m_card)), m_landscape(new LandscapeKeeper(m_controller, *m_stage)),
      m_hint(m_controller, m_stage->view(), settings, audio)
{
    setObjectName("playPage");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_stage);

    connect(&m_controller, &GameController::stateChanged, this, &PlayPage::enterState);
    connect(
        &m_controller, &GameController::happened, this,
        [this](Seat /*seat*/, const Event& event) { m_finesse->add(event, m_controller.game()); });
    connect(&m_controller, &GameController::happened, this, [this](Seat, const Event& event) {
        if (event.kind == EventKind::Locked && event.at == m_controller.game().state().roll.from)
            m_stage->view().say(tr("The top grade is yours. Play on through the closing roll."));
    });
    connect(m_stage, &BoardStage::commanded, this, &PlayPage::command);
    m_stage->setFigures([this](const Game& game) {
        const bool counts = m_settings.get().showFinesse && m_finesse;
        return PlayFigures::live(game, m_settings.get().look.figures, m_best,
                                 counts ? std::optional{m_finesse->faults()} : std::nullopt);
    });
    accompany(m_controller, audio);

    connect(m_card, &OverlayCard::spacePressed, this, [this] {
        if (soloBindings(m_settings.get())[indexOf(Action::HardDrop)].contains("Space"))
            command(Action::HardDrop);
    });
    // The last keys of a lost game must not land on the end screen.
    m_endDelay.setSingleShot(true);
    m_endDelay.setInterval(800);
    connect(&m_endDelay, &QTimer::timeout, this, &PlayPage::showResult);
    connect(m_sheet, &ResultSheet::named, this, &PlayPage::rename);
    connect(m_sheet, &ResultSheet::fieldLeft, m_card, &OverlayCard::focusFirstChoice);
    connect(&m_controller, &GameController::started, this, [this] {
        m_restarted.reset();
        m_stage->view().say({});
    });

    connect(&history, &History::changed, this, [this] {
        if (m_controller.isInPlay())
            lookUpBest(m_controller.game().setup());
    });
    connect(&settings, &SettingsStore::changed, this, &PlayPage::applySettings);
    whenTranslated(this, [this] {
        setAccessibleName(tr("Game"));
        applySettings();
        if (!m_card->isHidden())
            presentCard();
    });
}

void PlayPage::start(const GameChoice& choice)
{
    if (m_controller.isInPlay() && m_controller.game().stats().pieces > 0)
        emit abandoned(replay());
    m_choice = GameChoice(choice);
    const Setup setup = m_choice.setup(m_settings.get());
    m_startedAt = QDateTime::currentDateTime();
    lookUpBest(setup);
    m_finesse.emplace(Game(setup));
    m_controller.start({setup});
    applySettings();
}

void PlayPage::lookUpBest(const Setup& setup)
{
    // Until the answer comes, the same table's last best is the closest to it.
    const Category category = Category::of(setup);
    if (std::exchange(m_category, category) != category)
        m_best.reset();
    m_history.findBest(setup, [page = QPointer(this), category](const auto& best) {
        if (page == nullptr || page->m_category != category)
            return;
        page->m_best = best ? std::optional{best->value_or(GameRecord{})} : std::nullopt;
        page->m_stage->view().refreshFigures();
    });
}

void PlayPage::startCarefully(const GameChoice& choice)
{
    if (!isLongGame()) {
        start(choice);
        return;
    }
    m_controller.pause();
    if (m_controller.isInPlay()) {
        m_asked = choice;
        presentCard();
    }
}

void PlayPage::takeUp(const Replay& replay)
{
    const Recording& recording = replay.players.front().recording;
    m_choice = {recording.setup.rules, recording.setup.mode};
    m_startedAt = replay.playedAt;
    lookUpBest(recording.setup);
    m_finesse.emplace(recording);
    m_controller.load({recording});
    m_landscape->takeUp(recording);
    applySettings();
}

bool PlayPage::isLongGame() const
{
    if (!m_controller.isInPlay())
        return false;
    // Timed modes are restarted all the time, and at once.
    const Game& game = m_controller.game();
    if (game.mode().countdown > Time{})
        return game.now() >= std::chrono::seconds{60};
    return game.now() >= std::chrono::seconds{20} || game.stats().pieces >= 10;
}

void PlayPage::restart()
{
    // A stray key may come twice.
    std::optional<Replay> former = m_controller.isInPlay() ? m_restarted : std::nullopt;
    if (isLongGame())
        former = replay();
    start(m_asked.value_or(m_choice));
    m_restarted = std::move(former);
    if (const QString key = keyFor(Action::Undo); m_restarted && !key.isEmpty())
        m_stage->view().say(tr("Started over. %1 goes back to the last game.").arg(key));
}

void PlayPage::undoRestart()
{
    if (m_restarted && m_controller.isInPlay() && !isLongGame())
        takeUp(*std::exchange(m_restarted, std::nullopt));
}

void PlayPage::turnPiece()
{
    m_controller.resume();
    m_controller.press(Key::Clockwise);
    m_controller.release(Key::Clockwise);
}

Replay PlayPage::replay() const
{
    return {{{m_settings.get().playerName, m_controller.match().recording()}}, m_startedAt};
}

void PlayPage::command(Action action)
{
    if (m_controller.state() == State::Idle)
        return;
    const bool dropKeyPauses =
        action == Action::HardDrop && !m_controller.game().hasKey(Key::HardDrop);
    if (action == Action::Hint)
        m_hint.ask();
    if (action == Action::Undo)
        undoRestart();
    if (keyOf(action) && m_endDelay.isActive())
        m_endDelay.start();
    Page::command(dropKeyPauses ? Action::Pause : action);
}

void PlayPage::applySettings()
{
    const Settings& settings = m_settings.get();
    m_controller.setHandling(settings.handling);
    m_stage->view().refreshFigures();

    using enum Action;
    const auto legend =
        legendOf(settings, {m_choice.rules, m_choice.mode},
                 {Left, Right, SoftDrop, HardDrop, Clockwise, Anticlockwise, Hold, Pause});
    m_stage->view().setLegend(settings.look.legend ? legend : QList<LegendPanel::Entry>{});
}

void PlayPage::enterState(State state)
{
    m_asked.reset();
    m_endDelay.stop();

    m_stage->view().setVeiled(state == State::Paused);
    if (state == State::Paused) {
        presentCard();
        return;
    }
    if (state == State::Over) {
        m_endDelay.start();
    } else {
        // First, so that a name that was being typed goes to its game.
        if (isVisible())
            setFocus();
        m_record.reset();
        m_sheet->showPlace(0);
    }
    m_card->hide();
}

void PlayPage::presentCard()
{
    if (m_controller.state() == State::Over)
        m_card->present(endScreen());
    else
        m_card->present(m_asked ? questionScreen() : pauseScreen());
}

QString PlayPage::keyFor(Action action) const
{
    return keysLabel(m_settings.get().controls.keys, action, 1);
}

OverlayCard::Content PlayPage::pauseScreen()
{
    return {.seal = seal_words::pause,
            .heading = tr("Paused"),
            .subheading = Names::game(m_controller.game().setup()),
            .choices = {{tr("Resume"), keyFor(Action::Pause), [this] { m_controller.resume(); }},
                        {tr("Restart"), keyFor(Action::Restart), [this] { restart(); }},
                        {tr("Start page"), keyFor(Action::Leave), [this] { emit left(); }}}};
}

OverlayCard::Content PlayPage::questionScreen()
{
    return {.seal = seal_words::question,
            .heading = tr("New game"),
            .subheading = Names::game({m_asked->rules, m_asked->mode}),
            .remark = tr("Your game of %1 would end here, and stay in your history.")
                          .arg(Names::game(m_controller.game().setup())),
            .choices = {{tr("Start the new game"), "Y", [this] { start(*m_asked); }, Qt::Key_Y},
                        {tr("Go back to the old game"), "N", [this] { m_controller.resume(); },
                         Qt::Key_N}}};
}

OverlayCard::Content PlayPage::endScreen()
{
    const Game& game = m_controller.game();
    const bool finished = game.state().outcome == Outcome::Finished;
    QString remark;
    if (game.stats().assisted)
        remark = tr("You took a hint, so this game does not rank.");
    else if (!finished && (game.mode().timeLimit > Time{} || game.mode().ranking == Ranking::Time))
        remark = tr("Only a game that reaches its end ranks in this mode.");

    QList<Figure> figures = PlayFigures::final(game, m_finesse->faults());
    m_sheet->reword(Names::game(game.setup()), figures.takeFirst().value);
    return {.heading = finished ? tr("Well done") : tr("Game over"),
            .sheet = m_sheet,
            .figures = figures,
            .table = PlayFigures::splits(game, m_best),
            .remark = remark,
            .choices = {
                {tr("Play again"), keyFor(Action::Restart), [this] { restart(); }, Qt::Key_Y},
                {tr("Review with the coach"), "V", [this] { emit reviewRequested(replay()); },
                 Qt::Key_V},
                {tr("Watch the replay"), "W", [this] { emit watchRequested(replay()); }, Qt::Key_W},
                {tr("High scores"), "T", [this] { emit scoresRequested(m_record); }, Qt::Key_T},
                {tr("Save as a picture"), "I", [this] { savePicture(); }, Qt::Key_I},
                {tr("Start page"), keyFor(Action::Leave), [this] { emit left(); }, Qt::Key_N}}};
}

void PlayPage::showResult()
{
    const Game& game = m_controller.game();
    m_sheet->unroll({.landscape = m_landscape->landscape().endingWith(game),
                     .date = m_startedAt.date().toString(Qt::ISODate),
                     .name = m_settings.get().playerName,
                     .isBest = PlayFigures::beats(game, m_best)});
    presentCard();
}

void PlayPage::showArrival(const GameRecord& record, int place)
{
    m_record = record;
    m_sheet->showPlace(place <= History::tableSize ? place : 0);
    // The history may have been slower than the player.
    if (const QString name = m_settings.get().playerName; name != record.name)
        rename(name);
}

void PlayPage::rename(const QString& name)
{
    m_settings.update([&](Settings& settings) { settings.playerName = name; });
    if (const Status status = m_record ? m_history.rename(m_record->id, name) : Done{}; !status)
        showMessage(this, status.error().message);
}

void PlayPage::savePicture()
{
    askToSave(
        this, [] { return tr("Save as a picture"); }, [] { return tr("Pictures (*.png)"); },
        m_startedAt.toString("'luofang'-yyyyMMdd-HHmmss'.png'"),
        [picture = m_sheet->picture()](const QString& path) {
            QBuffer bytes;
            picture.save(&bytes, "PNG");
            return writeFile(path, bytes.data());
        });
}

void PlayPage::focusInEvent(QFocusEvent* /*event*/)
{
    if (!m_card->isHidden() && m_controller.state() != State::Running)
        m_card->setFocus();
}

void PlayPage::hideEvent(QHideEvent* /*event*/)
{
    m_controller.pause();
}

} // namespace luofang
