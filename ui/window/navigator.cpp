#include "navigator.h"

#include "core/formats/presets.h"
#include "core/match/series_controller.h"
#include "core/store/user_files.h"
#include "online_flow.h"
#include "solo_flow.h"
#include "ui/dialogs/settings/settings_dialog.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/online/online_page.h"
#include "ui/pages/practice/practice_page.h"
#include "ui/pages/profile/profile_page.h"
#include "ui/pages/replay/replay_page.h"
#include "ui/pages/review/review_page.h"
#include "ui/pages/solo/play_page.h"
#include "ui/pages/solo/watch_page.h"
#include "ui/pages/start/choice_page.h"
#include "ui/pages/start/daily_page.h"
#include "ui/pages/start/start_page.h"
#include "ui/pages/versus/versus_page.h"
#include "ui/text/names.h"

#include <QEvent>

namespace luofang {

Navigator::Navigator(PageHost& host, Services& services)
    : m_host(host), m_services(services), m_soloKeeper(services.history, savedGamesFolder()),
      m_versusKeeper(services.history, savedRoundsFolder()),
      m_networkKeeper(services.history, savedNetworkRoundsFolder())
{
    for (const GameKeeper* keeper : {&m_soloKeeper, &m_versusKeeper, &m_networkKeeper})
        connect(keeper, &GameKeeper::failed, this, &Navigator::failed);
    connect(&host, &PageHost::pageChanged, this, &Navigator::offerWaitingGame);
    connect(&host, &PageHost::pageChanged, this, &Navigator::situationChanged);

    ReviewQueue& queue = services.reviewQueue;
    host.window()->installEventFilter(this);
    connect(&host, &PageHost::pageChanged, this, &Navigator::steerReviews);
    connect(&services.settings, &SettingsStore::changed, this, &Navigator::steerReviews);
    connect(&services.history, &History::changed, &queue, &ReviewQueue::noteHistoryChanged);
    connect(&queue, &ReviewQueue::rescued, this, &Navigator::failed);

    wireStart(&page<StartPage>());
    showStart();
}

void Navigator::endReviews()
{
    m_hasEndedReviews = true;
    steerReviews();
}

bool Navigator::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowUnblocked) {
        m_isUnderDialog = event->type() == QEvent::WindowBlocked;
        steerReviews();
    }
    return false;
}

void Navigator::steerReviews()
{
    using enum ReviewQueue::Occasion;
    const auto occasion = [this] {
        // A dialog may have a well to play in, or need the history at once.
        if (m_hasEndedReviews || m_isUnderDialog)
            return None;
        const auto* learn = qobject_cast<LearnPage*>(currentPage());
        PlayPage* solo = shownPlayPage();
        if (qobject_cast<ProfilePage*>(currentPage()) != nullptr)
            return Profile;
        if (learn != nullptr && learn->isAtMenu())
            return Drills;
        const bool isAtGameOver =
            solo != nullptr && solo->controller().state() == GameController::State::Over;
        return isAtStart() || isAtGameOver ? Idle : None;
    };
    const Settings& settings = m_services.settings.get();
    m_services.reviewQueue.setOwnNames(settings.playerName, settings.onlineNames);
    m_services.reviewQueue.setOccasion(occasion());
}

void Navigator::wire(Page* added)
{
    if (auto* solo = qobject_cast<PlayPage*>(added)) {
        new SoloFlow(solo, m_soloKeeper, m_services.history);
        connect(solo, &PlayPage::scoresRequested, this,
                [this](const std::optional<GameRecord>& record) {
                    RecordsDialog* dialog = showRecords(RecordsDialog::Tab::HighScores);
                    if (record)
                        dialog->markGame(*record);
                });
        connect(&solo->controller(), &GameController::started, this, &Navigator::situationChanged);
        connect(&solo->controller(), &GameController::stateChanged, this, &Navigator::steerReviews);
        connect(solo, &PlayPage::watchRequested, this, [this](const Replay& r) { watch(r); });
        connect(solo, &PlayPage::reviewRequested, this, [this](const Replay& r) { review(r); });
    } else if (auto* versus = qobject_cast<VersusPage*>(added)) {
        wireVersus(versus);
    } else if (auto* online = qobject_cast<OnlinePage*>(added)) {
        wireOnline(online);
    } else if (auto* practice = qobject_cast<PracticePage*>(added)) {
        connect(practice, &PracticePage::failed, this, &Navigator::failed);
    } else if (auto* replay = qobject_cast<ReplayPage*>(added)) {
        connect(replay, &ReplayPage::reviewRequested, this,
                [this](const Replay& r) { review(r, 0, m_watched); });
        connect(replay, &ReplayPage::exportRequested, this, &Navigator::exportRequested);
        connect(replay, &ReplayPage::fightOnRequested, this, &Navigator::askHowToFightOn);
        connect(replay, &ReplayPage::playOnRequested, this, [this](const Game& game) {
            page<PracticePage>().openGame(game);
            m_host.goTo(&page<PracticePage>());
        });
    } else if (auto* coach = qobject_cast<ReviewPage*>(added)) {
        coach->setReviewerSource([&reviews = m_services.reviews](const Recording& recording) {
            return reviews.reviewerOf(recording);
        });
        connect(coach, &ReviewPage::retryRequested, this, [this](const Drill& drill) {
            page<PracticePage>().openDrill(drill);
            m_host.goTo(&page<PracticePage>());
        });
        connect(coach, &ReviewPage::fightOnRequested, this, &Navigator::askHowToFightOn);
        connect(coach, &ReviewPage::drillsRequested, this, [this] {
            m_host.goTo(&page<LearnPage>());
            page<LearnPage>().showDrills();
        });
    } else if (auto* learn = qobject_cast<LearnPage*>(added)) {
        connect(learn, &LearnPage::playRequested, this, &Navigator::playChosen);
        connect(learn, &LearnPage::screenChanged, this, &Navigator::steerReviews);
        connect(learn, &LearnPage::profileRequested, this,
                [this] { m_host.goTo(&page<ProfilePage>()); });
        connect(&m_services.reviewQueue, &ReviewQueue::drillsRevised, learn,
                &LearnPage::noteDrillsRevised);
    } else if (auto* profile = qobject_cast<ProfilePage*>(added)) {
        wireProfile(profile);
    } else if (auto* choice = qobject_cast<ChoicePage*>(added)) {
        connect(choice, &ChoicePage::playRequested, this, &Navigator::playChosen);
    } else if (auto* daily = qobject_cast<DailyPage*>(added)) {
        wireDaily(daily);
    }
}

void Navigator::wireStart(StartPage* start)
{
    whenTranslated(start, [this] { offerWaitingGame(); });
    connect(&m_services.reviewQueue, &ReviewQueue::drillsRevised, start, &StartPage::readStanding);
    connect(start, &StartPage::destinationChosen, this, [this](StartPage::Destination where) {
        using enum StartPage::Destination;
        switch (where) {
        case Play: playChosen(); break;
        case Continue: continueGame(); break;
        case Choice: show<ChoicePage>(); break;
        case Learn: show<LearnPage>(); break;
        case Tutorial:
            show<LearnPage>();
            page<LearnPage>().showTutorial();
            break;
        case Daily: show<DailyPage>(); break;
        case Versus: showVersus(); break;
        case Records: showRecords(RecordsDialog::Tab::HighScores); break;
        case Practice: show<PracticePage>(); break;
        case Network: show<OnlinePage>(); break;
        case Settings: showSettings(); break;
        case Language: emit languageToggled(); break;
        }
    });
}

void Navigator::wireDaily(DailyPage* daily)
{
    StartPage* start = &page<StartPage>();
    const auto follow = [daily, start] {
        daily->setStanding(start->standing().value_or(PlayerStanding{}));
    };
    connect(start, &StartPage::standingChanged, daily, follow);
    follow();
    connect(daily, &DailyPage::playRequested, this, [this] { play(choiceAtHand()); });
    connect(daily, &DailyPage::scoresRequested, this,
            [this] { showRecords(RecordsDialog::Tab::HighScores); });
}

GameChoice Navigator::choiceAtHand() const
{
    if (const PlayPage* solo = shownPlayPage())
        return solo->choice();
    GameChoice choice = GameChoice::of(m_services.settings.get());
    if (qobject_cast<DailyPage*>(currentPage()) != nullptr)
        choice.mode = *findMode("daily");
    return choice;
}

void Navigator::playChosen()
{
    play(GameChoice::of(m_services.settings.get()));
}

void Navigator::wireProfile(ProfilePage* profile)
{
    connect(profile, &ProfilePage::importRequested, this, &Navigator::importRequested);
    connect(profile, &ProfilePage::playRequested, this, &Navigator::playChosen);
    connect(profile, &ProfilePage::drillsRequested, this, [this, profile](Flaw habit) {
        // Learn may be on the way back, and going there would then forget the profile.
        m_host.jumpTo(profile);
        m_host.goTo(&page<LearnPage>());
        page<LearnPage>().drillHabit(habit);
    });
}

void Navigator::wireVersus(VersusPage* versus)
{
    GameKeeper* keeper = &m_versusKeeper;
    keeper->setSource([versus] { return versus->runningRound(); });
    connect(versus, &VersusPage::roundResumed, keeper, [keeper] { keeper->setRunning(true); });
    connect(versus, &VersusPage::roundPaused, keeper, [keeper] { keeper->setRunning(false); });
    connect(versus, &VersusPage::roundEnded, keeper, [keeper](const Replay& round) {
        keeper->store(round);
        keeper->flush();
    });
    // Queued, so that a round that has ended is stored and scored first.
    connect(
        &versus->series(), &SeriesController::changed, versus,
        [keeper] { keeper->saveOrDiscard(); }, Qt::QueuedConnection);
    connect(versus, &VersusPage::watchRequested, this, &Navigator::watch);
    connect(versus, &VersusPage::reviewRequested, this, &Navigator::review);
    connect(versus, &VersusPage::networkRequested, this, [this] { show<OnlinePage>(); });
}

void Navigator::wireOnline(OnlinePage* online)
{
    keepRounds(*online, m_networkKeeper);
    connect(online, &OnlinePage::roundBegan, this, [this, online] { m_host.goTo(online); });
    connect(online, &OnlinePage::watchRequested, this, &Navigator::watch);
    connect(online, &OnlinePage::reviewRequested, this, &Navigator::review);
    connect(online, &OnlinePage::failed, this, &Navigator::failed);
    // A room stays open behind a review, but not once there is no way back to it.
    connect(&m_host, &PageHost::pageChanged, online, [this, online] {
        if (!m_host.leadsBackTo(online))
            online->leave();
    });
}

void Navigator::leaveRoomThen(const std::function<void()>& then)
{
    if (auto* online = built<OnlinePage>())
        online->leaveThen(then);
    else
        then();
}

void Navigator::askHowToFightOn(const Replay& whole, const Replay& soFar)
{
    const auto fight = [=, this](bool asRecorded) {
        m_host.goTo(&page<VersusPage>());
        m_versusWasLast = true;
        page<VersusPage>().playOn(soFar, asRecorded ? &whole : nullptr);
    };
    const auto practise = [this, soFar] {
        page<PracticePage>().openGame(playedOut(soFar.players.front().recording));
        m_host.goTo(&page<PracticePage>());
    };
    askWhich(
        m_host.window(),
        [endsAMatch = waitingMatch().has_value()] {
            const QString question =
                tr("Play on from here, with the garbage that is waiting. Who plays against you?");
            return endsAMatch
                       ? QString(question + '\n' +
                                 tr("With an opponent, the match that you left would end here."))
                       : question;
        },
        {{[] { return tr("The &recorded attacks"); }, [fight] { fight(true); }},
         {[] { return tr("The &computer"); }, [fight] { fight(false); }},
         {[] { return tr("&Nobody"); }, practise}});
}

void Navigator::recoverGames()
{
    if (const auto replay = m_soloKeeper.takeLeftover())
        page<PlayPage>().takeUp(*replay);
    if (const auto replay = m_versusKeeper.takeLeftover())
        page<VersusPage>().takeUp(*replay);
    m_versusWasLast = built<VersusPage>() != nullptr;
    storeLeftoverRounds(m_networkKeeper);
    offerWaitingGame();
}

bool Navigator::saveGames()
{
    if (auto* solo = built<PlayPage>())
        solo->controller().pause();
    m_soloKeeper.save();
    m_versusKeeper.saveOrDiscard();
    m_networkKeeper.save();
    const bool soloIsSafe = m_soloKeeper.flush();
    const bool versusIsSafe = m_versusKeeper.flush();
    return m_networkKeeper.flush() && soloIsSafe && versusIsSafe;
}

PlayPage* Navigator::waitingSoloGame() const
{
    auto* solo = built<PlayPage>();
    return solo != nullptr && solo->controller().isInPlay() ? solo : nullptr;
}

std::optional<Series> Navigator::waitingMatch() const
{
    const auto* versus = built<VersusPage>();
    if (versus == nullptr || !versus->runningRound())
        return std::nullopt;
    return versus->series().series();
}

bool Navigator::offersVersus() const
{
    return m_versusWasLast && waitingSoloGame() == nullptr && waitingMatch();
}

void Navigator::offerWaitingGame()
{
    PlayPage* solo = waitingSoloGame();
    const QString soloTitle =
        solo != nullptr ? Names::game(solo->controller().game().setup()) : QString();
    page<StartPage>().setWaitingGame(offersVersus() ? Names::mode("versus") : soloTitle);
    page<StartPage>().setWaitingMatch(waitingMatch());
}

void Navigator::continueGame()
{
    if (offersVersus())
        showVersus();
    else
        show<PlayPage>();
}

void Navigator::showStart()
{
    m_host.goTo(&page<StartPage>());
}

void Navigator::play(const GameChoice& choice)
{
    m_versusWasLast = false;
    show<PlayPage>();
    page<PlayPage>().startCarefully(choice);
}

void Navigator::showVersus()
{
    show<VersusPage>();
    m_versusWasLast = true;
}

void Navigator::showFumen(const QString& text)
{
    m_host.goTo(&page<PracticePage>());
    // The page shows a fault itself.
    static_cast<void>(page<PracticePage>().openFumen(text));
}

void Navigator::watchComputer()
{
    show<WatchPage>();
    page<WatchPage>().start(GameChoice::of(m_services.settings.get()));
}

void Navigator::watch(const Replay& replay, Whose whose)
{
    m_watched = whose;
    m_host.goTo(&page<ReplayPage>());
    page<ReplayPage>().open(replay);
}

void Navigator::review(const Replay& replay, int seat, Whose whose)
{
    // The history also holds the imported games of other people.
    if (replay.isImported() && !m_services.settings.get().onlineNames.contains(
                                   replay.players.front().name, Qt::CaseInsensitive))
        whose = Whose::Others;
    page<ReviewPage>().open(replay, seat, whose);
    m_host.goTo(&page<ReviewPage>());
}

RecordsDialog* Navigator::showRecords(RecordsDialog::Tab tab)
{
    auto* dialog = new RecordsDialog(m_services.history,
                                     Category::of(choiceAtHand().setup(m_services.settings.get())),
                                     m_host.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &RecordsDialog::watchRequested, this, [this](const Replay& r) { watch(r); });
    connect(dialog, &RecordsDialog::reviewRequested, this, [this](const Replay& r) { review(r); });
    dialog->rememberIn(m_services.settings);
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
    return qobject_cast<PlayPage*>(currentPage());
}

bool Navigator::isAtStart() const
{
    return qobject_cast<StartPage*>(currentPage()) != nullptr;
}

bool Navigator::isChoosing() const
{
    return isAtStart() || qobject_cast<ChoicePage*>(currentPage()) != nullptr;
}

bool Navigator::showsGame() const
{
    return shownPlayPage() != nullptr || qobject_cast<VersusPage*>(currentPage()) != nullptr ||
           qobject_cast<WatchPage*>(currentPage()) != nullptr ||
           qobject_cast<OnlinePage*>(currentPage()) != nullptr;
}

std::optional<Replay> Navigator::replayAtHand() const
{
    if (const auto* shown = qobject_cast<ReplayPage*>(currentPage()))
        return shown->replay();
    if (auto* solo = built<PlayPage>(); solo != nullptr && solo->controller().seatCount() > 0)
        return solo->replay();
    return std::nullopt;
}

} // namespace luofang
