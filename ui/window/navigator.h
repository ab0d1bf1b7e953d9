#pragma once

#include "core/store/game_choice.h"
#include "core/store/game_keeper.h"
#include "services.h"
#include "ui/dialogs/records/records_dialog.h"

namespace luofang {

class LearnPage;
class Page;
class PageHost;
class PlayPage;
class PracticePage;
class ReplayPage;
class ReviewPage;
class StartPage;
class VersusPage;
class WatchPage;

/// The ways between the pages. Each page is built when it is first needed.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(PageHost& host, Services& services);

    /// Takes up the games that an earlier run left unfinished, for the start page to offer.
    void recoverGames();
    /// Pauses and saves whatever is in play, and says whether every game is on the disk.
    bool saveGames();

    void showStart();
    void play(const GameChoice& choice);
    void showVersus();
    void showLearn();
    void showPractice();
    void showFumen(const QString& text);
    void watchComputer();
    void watch(const Replay& replay, Whose whose = Whose::Own);
    void review(const Replay& replay, int seat = 0, Whose whose = Whose::Own);
    RecordsDialog* showRecords(RecordsDialog::Tab tab);
    void showSettings();

    [[nodiscard]] Page* currentPage() const;
    /// The play page, if it is the one shown.
    [[nodiscard]] PlayPage* shownPlayPage() const;
    [[nodiscard]] bool isAtStart() const;
    /// The game that the window is about: the replay on show, or else the last solo game.
    [[nodiscard]] std::optional<Replay> replayAtHand() const;

signals:
    /// Another page is shown, or another game began on it.
    void situationChanged();
    void exportRequested();
    void failed(const QString& message);

private:
    PlayPage& playPage();
    VersusPage& versusPage();
    LearnPage& learnPage();
    PracticePage& practicePage();
    ReplayPage& replayPage();
    ReviewPage& reviewPage();
    /// Builds the page if it is not there yet, and says whether it did.
    template <class PageType, class... Parts>
    bool build(PageType*& page, Parts&... parts);
    [[nodiscard]] bool offersVersus() const;
    void continueGame();
    void offerWaitingGame();

    PageHost& m_host;
    Services& m_services;
    GameKeeper m_soloKeeper;
    GameKeeper m_versusKeeper;
    StartPage* m_start = nullptr;
    PlayPage* m_play = nullptr;
    VersusPage* m_versus = nullptr;
    LearnPage* m_learn = nullptr;
    PracticePage* m_practice = nullptr;
    ReplayPage* m_replay = nullptr;
    ReviewPage* m_review = nullptr;
    WatchPage* m_watch = nullptr;
    Whose m_watched = Whose::Own;
    bool m_versusWasLast = false; ///< of the two pages that can hold an unfinished game
};

} // namespace luofang
