#pragma once

#include "core/match/series.h"
#include "core/store/game_choice.h"
#include "core/store/game_keeper.h"
#include "page_host.h"
#include "services.h"
#include "ui/dialogs/records/records_dialog.h"

namespace luofang {

class DailyPage;
class OnlinePage;
class PlayPage;
class ProfilePage;
class StartPage;
class VersusPage;

/// The ways between the pages.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(PageHost& host, Services& services);

    /// Takes up the games that an earlier run left unfinished, for the start page to offer.
    void recoverGames();
    /// Pauses and saves whatever is in play, and says whether every game is on the disk.
    bool saveGames();
    /// Stops the review queue for good, before the pages go.
    void endReviews();

    /// Any page whose constructor takes the settings, perhaps the history and the audio, or else
    /// the review queue, and a parent. It is built when first asked for.
    template <class PageType>
    PageType& page();
    template <class PageType>
    void show()
    {
        m_host.jumpTo(&page<PageType>());
    }

    /// For a way that leads out of a room on the network: the player may say no.
    void leaveRoomThen(const std::function<void()>& then);
    void showStart();
    void play(const GameChoice& choice);
    void showVersus();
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
    /// At the start page, or the one of modes and rules.
    [[nodiscard]] bool isChoosing() const;
    [[nodiscard]] bool showsGame() const;
    /// The game that the page on show is about, or else the one last chosen.
    [[nodiscard]] GameChoice choiceAtHand() const;
    /// The game that the window is about: the replay on show, or else the last solo game.
    [[nodiscard]] std::optional<Replay> replayAtHand() const;

signals:
    /// Another page is shown, or another game began on it.
    void situationChanged();
    void exportRequested();
    void importRequested();
    void languageToggled();
    void failed(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Null until it is built.
    template <class PageType>
    [[nodiscard]] PageType* built() const
    {
        return m_host.findChild<PageType*>(QString(), Qt::FindDirectChildrenOnly);
    }
    /// Connects a new page, if it leads anywhere but back.
    void wire(Page* added);
    void wireStart(StartPage* start);
    void wireDaily(DailyPage* daily);
    void wireProfile(ProfilePage* profile);
    void wireVersus(VersusPage* versus);
    void wireOnline(OnlinePage* online);
    void askHowToFightOn(const Replay& whole, const Replay& soFar);
    [[nodiscard]] PlayPage* waitingSoloGame() const;
    /// The score of the match that can be continued, if there is one.
    [[nodiscard]] std::optional<Series> waitingMatch() const;
    [[nodiscard]] bool offersVersus() const;
    void playChosen();
    void continueGame();
    void offerWaitingGame();
    /// Tells the review queue whether it may work.
    void steerReviews();

    PageHost& m_host;
    Services& m_services;
    GameKeeper m_soloKeeper;
    GameKeeper m_versusKeeper;
    GameKeeper m_networkKeeper;
    Whose m_watched = Whose::Own;
    bool m_isUnderDialog = false;
    bool m_hasEndedReviews = false;
    bool m_versusWasLast = false; ///< of the two pages that can hold an unfinished game
};

template <class PageType>
PageType& Navigator::page()
{
    auto* found = built<PageType>();
    if (found != nullptr)
        return *found;
    SettingsStore& settings = m_services.settings;
    Audio& audio = m_services.audio;
    if constexpr (std::is_constructible_v<PageType, ReviewQueue&, QWidget*>)
        found = new PageType(m_services.reviewQueue, &m_host);
    else if constexpr (std::is_constructible_v<PageType, SettingsStore&, History&, Audio&,
                                               QWidget*>)
        found = new PageType(settings, m_services.history, audio, &m_host);
    else if constexpr (std::is_constructible_v<PageType, SettingsStore&, Audio&, QWidget*>)
        found = new PageType(settings, audio, &m_host);
    else
        found = new PageType(settings, &m_host);
    m_host.add(found);
    wire(found);
    return *found;
}

} // namespace luofang
