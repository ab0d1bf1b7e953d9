#include "navigator.h"

#include "core/store/user_files.h"
#include "page_host.h"
#include "solo_flow.h"
#include "ui/dialogs/settings/settings_dialog.h"
#include "ui/kit/widgets.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/practice/practice_page.h"
#include "ui/pages/replay/replay_page.h"
#include "ui/pages/review/review_page.h"
#include "ui/pages/solo/play_page.h"
#include "ui/pages/solo/watch_page.h"
#include "ui/pages/start/start_page.h"
#include "ui/pages/versus/versus_page.h"
#include "ui/text/names.h"

namespace luofang {

template <class PageType, class... Parts>
bool Navigator::build(PageType*& page, Parts&... parts)
{
    if (page != nullptr)
        return false;
    page = new PageType(m_services.settings, parts..., &m_host);
    m_host.add(page);
    return true;
}

Navigator::Navigator(PageHost& host, Services& services)
    : m_host(host), m_services(services), m_soloKeeper(services.history, savedGamesFolder()),
      m_versusKeeper(services.history, savedRoundsFolder())
{
    for (const GameKeeper* keeper : {&m_soloKeeper, &m_versusKeeper})
        connect(keeper, &GameKeeper::failed, this, &Navigator::failed);
    connect(&host, &PageHost::pageChanged, this, &Navigator::offerWaitingGame);
    connect(&host, &PageHost::pageChanged, this, &Navigator::situationChanged);

    build(m_start);
    whenTranslated(m_start, [this] { offerWaitingGame(); });
    connect(m_start, &StartPage::playRequested, this,
            [this] { play(GameChoice::of(m_services.settings.get())); });
    connect(m_start, &StartPage::continueRequested, this, &Navigator::continueGame);
    connect(m_start, &StartPage::destinationChosen, this, [this](StartPage::Destination where) {
        switch (where) {
        case StartPage::Destination::Learn: showLearn(); break;
        case StartPage::Destination::Versus: showVersus(); break;
        case StartPage::Destination::Practice: showPractice(); break;
        case StartPage::Destination::Records: showRecords(RecordsDialog::Tab::HighScores); break;
        case StartPage::Destination::Settings: showSettings(); break;
        }
    });
    showStart();
}

PlayPage& Navigator::playPage()
{
    if (build(m_play, m_services.history, m_services.audio)) {
        connect(new SoloFlow(m_play, m_soloKeeper, m_services), &SoloFlow::ranked, this,
                [this](const GameRecord& record) {
                    showRecords(RecordsDialog::Tab::HighScores)->markGame(record);
                });
        connect(&m_play->controller(), &GameController::started, this,
                &Navigator::situationChanged);
        connect(m_play, &PlayPage::watchRequested, this, [this](const Replay& r) { watch(r); });
        connect(m_play, &PlayPage::reviewRequested, this, [this](const Replay& r) { review(r); });
    }
    return *m_play;
}

VersusPage& Navigator::versusPage()
{
    if (build(m_versus, m_services.audio)) {
        GameKeeper* keeper = &m_versusKeeper;
        keeper->setSource([this] { return m_versus->runningRound(); });
        connect(m_versus, &VersusPage::roundResumed, keeper,
                [keeper] { keeper->setRunning(true); });
        connect(m_versus, &VersusPage::roundPaused, keeper,
                [keeper] { keeper->setRunning(false); });
        connect(m_versus, &VersusPage::roundEnded, keeper, [keeper](const Replay& round) {
            keeper->store(round);
            keeper->flush();
        });
        connect(m_versus, &VersusPage::watchRequested, this, [this](const Replay& r) { watch(r); });
        connect(m_versus, &VersusPage::reviewRequested, this,
                [this](const Replay& r, int seat) { review(r, seat); });
    }
    return *m_versus;
}

LearnPage& Navigator::learnPage()
{
    build(m_learn, m_services.audio);
    return *m_learn;
}

PracticePage& Navigator::practicePage()
{
    if (build(m_practice, m_services.audio))
        connect(m_practice, &PracticePage::failed, this, &Navigator::failed);
    return *m_practice;
}

ReplayPage& Navigator::replayPage()
{
    if (build(m_replay)) {
        connect(m_replay, &ReplayPage::reviewRequested, this,
                [this](const Replay& r) { review(r, 0, m_watched); });
        connect(m_replay, &ReplayPage::exportRequested, this, &Navigator::exportRequested);
        connect(m_replay, &ReplayPage::playOnRequested, this, [this](const Game& game) {
            practicePage().openGame(game);
            m_host.goTo(m_practice);
        });
    }
    return *m_replay;
}

ReviewPage& Navigator::reviewPage()
{
    if (build(m_review)) {
        connect(m_review, &ReviewPage::retryRequested, this, [this](const Drill& drill) {
            practicePage().openDrill(drill);
            m_host.goTo(m_practice);
        });
        connect(m_review, &ReviewPage::drillsRequested, this, [this] {
            m_host.goTo(&learnPage());
            m_learn->showDrills();
        });
    }
    return *m_review;
}

void Navigator::recoverGames()
{
    if (const auto replay = m_soloKeeper.takeLeftover())
        playPage().takeUp(*replay);
    if (const auto replay = m_versusKeeper.takeLeftover())
        versusPage().takeUp(*replay);
    m_versusWasLast = m_versus != nullptr;
    offerWaitingGame();
}

bool Navigator::saveGames()
{
    if (m_play != nullptr)
        m_play->controller().pause();
    m_soloKeeper.save();
    m_versusKeeper.save();
    const bool soloIsSafe = m_soloKeeper.flush();
    return m_versusKeeper.flush() && soloIsSafe;
}

bool Navigator::offersVersus() const
{
    const bool soloWaits = m_play != nullptr && m_play->controller().isInPlay();
    return m_versusWasLast && !soloWaits && m_versus->runningRound();
}

void Navigator::offerWaitingGame()
{
    if (offersVersus())
        m_start->setWaitingGame(Names::mode("versus"));
    else if (m_play != nullptr && m_play->controller().isInPlay())
        m_start->setWaitingGame(Names::game(m_play->controller().game().setup()));
    else
        m_start->setWaitingGame({});
}

void Navigator::continueGame()
{
    if (offersVersus())
        showVersus();
    else
        m_host.jumpTo(m_play);
}

void Navigator::showStart()
{
    m_host.goTo(m_start);
}

void Navigator::play(const GameChoice& choice)
{
    m_versusWasLast = false;
    m_host.jumpTo(&playPage());
    m_play->startCarefully(choice);
}

void Navigator::showVersus()
{
    m_host.jumpTo(&versusPage());
    m_versusWasLast = true;
}

void Navigator::showLearn()
{
    m_host.jumpTo(&learnPage());
}

void Navigator::showPractice()
{
    m_host.jumpTo(&practicePage());
}

void Navigator::showFumen(const QString& text)
{
    m_host.goTo(&practicePage());
    // The page shows a fault itself.
    static_cast<void>(m_practice->openFumen(text));
}

void Navigator::watchComputer()
{
    build(m_watch, m_services.audio);
    m_host.jumpTo(m_watch);
    m_watch->start(GameChoice::of(m_services.settings.get()));
}

void Navigator::watch(const Replay& replay, Whose whose)
{
    m_watched = whose;
    m_host.goTo(&replayPage());
    m_replay->open(replay);
}

void Navigator::review(const Replay& replay, int seat, Whose whose)
{
    reviewPage().open(replay, seat, whose);
    m_host.goTo(m_review);
}

RecordsDialog* Navigator::showRecords(RecordsDialog::Tab tab)
{
    const Settings& settings = m_services.settings.get();
    const GameChoice choice =
        shownPlayPage() != nullptr ? m_play->choice() : GameChoice::of(settings);
    auto* dialog = new RecordsDialog(m_services.history, Category::of(choice.setup(settings)),
                                     m_host.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &RecordsDialog::watchRequested, this, [this](const Replay& r) { watch(r); });
    connect(dialog, &RecordsDialog::reviewRequested, this, [this](const Replay& r) { review(r); });
    dialog->showTab(tab);
    dialog->open();
    return dialog;
}

void Navigator::showSettings()
{
    auto* dialog = new SettingsDialog(m_services.settings, m_services.audio, m_host.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

Page* Navigator::currentPage() const
{
    return m_host.current();
}

PlayPage* Navigator::shownPlayPage() const
{
    return currentPage() == m_play ? m_play : nullptr;
}

bool Navigator::isAtStart() const
{
    return currentPage() == m_start;
}

std::optional<Replay> Navigator::replayAtHand() const
{
    if (currentPage() == m_replay)
        return m_replay->replay();
    if (m_play != nullptr && m_play->controller().state() != GameController::State::Idle)
        return m_play->replay();
    return std::nullopt;
}

} // namespace luofang
