// The whole window, with real sockets on loopback, or else a simulated network.

#include "core/base/files.h"
#include "core/formats/presets.h"
#include "core/net/address.h"
#include "core/net/system_network.h"
#include "tests/net/simulated_network.h"
#include "tests/support/test_paths.h"
#include "tests/window/window_fixture.h"
#include "ui/pages/online/online_page.h"
#include "ui/pages/review/review_page.h"
#include "ui/stage/board_stage.h"

#include <QCheckBox>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSignalSpy>

using namespace luofang;
using namespace luofang::net;

namespace {

constexpr int patience = 30'000;

bool soon(const std::function<bool()>& isSo)
{
    return QTest::qWaitFor(isSo, patience);
}

} // namespace

class OnlinePageTest : public test::WindowFixture {
    Q_OBJECT

    std::unique_ptr<test::SimulatedNetwork> m_simulated;
    std::unique_ptr<RoomVisit> m_friend;

    template <class Widget = QWidget>
    Widget* part(const char* name) const
    {
        return m_app->window.findChild<OnlinePage*>()->findChild<Widget*>(name);
    }
    [[nodiscard]] RoomVisit& visit() const
    {
        return m_app->window.navigator().page<OnlinePage>().visit();
    }
    [[nodiscard]] bool shows(const QString& text) const { return !texts().filter(text).isEmpty(); }
    [[nodiscard]] QStringList rows(const char* list) const
    {
        QStringList all;
        for (const QListWidgetItem* item :
             part<QListWidget>(list)->findItems({}, Qt::MatchContains))
            all.append(item->text());
        return all;
    }
    void simulate()
    {
        m_simulated = std::make_unique<test::SimulatedNetwork>();
        substituteNetwork(m_simulated.get());
    }

    /// With the arrow keys alone.
    [[nodiscard]] bool walkTo(const char* name) const
    {
        for (int steps = 0; steps < 40 && !part(name)->hasFocus(); ++steps)
            hit(Qt::Key_Down);
        return part(name)->hasFocus();
    }
    [[nodiscard]] bool press(const char* name) const
    {
        const bool isThere = walkTo(name);
        hit(Qt::Key_Return);
        return isThere;
    }
    void answer(const QString& button) const
    {
        QVERIFY(soon([] { return QApplication::activeModalWidget() != nullptr; }));
        for (QPushButton* each : QApplication::activeModalWidget()->findChildren<QPushButton*>()) {
            if (each->text() == button)
                each->click();
        }
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        m_app->window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_app->window));
    }

    [[nodiscard]] bool host() const
    {
        part<QLineEdit>("listen")->setText("127.0.0.1:0");
        hit(Qt::Key_Right);
        hit(Qt::Key_Return);
        return soon([this] { return part("roomLobby")->isVisible(); });
    }
    [[nodiscard]] bool friendJoins(const QString& name) const
    {
        return m_friend->join(*parseAddress(visit().addresses().first()), {name}) &&
               soon([&] { return !rows("members").filter(name).isEmpty(); });
    }
    void friendHosts(int roundsToWin, const QString& password = {}) const
    {
        QVERIFY(m_friend->open({{"Bo’s", *findRules("modern"), 2, roundsToWin}, password},
                               {"127.0.0.1", 0}, "Bo"));
        QVERIFY(soon([this] { return m_friend->isInRoom(); }));
        part<QLineEdit>("address")->setText(m_friend->addresses().first());
    }
    [[nodiscard]] bool joinFriend() const
    {
        hit(Qt::Key_Return);
        return soon([this] { return part("roomLobby")->isVisible(); });
    }
    /// Enter is "Ready" in the lobby and on the card alike.
    [[nodiscard]] bool beginRound() const
    {
        hit(Qt::Key_Return);
        m_friend->client()->wish(Wish::Kind::Ready);
        return soon(
            [this] { return visit().client()->isInRound() && m_friend->client()->isInRound(); });
    }
    [[nodiscard]] bool hasPiece() const
    {
        return soon([this] { return visit().client()->controller().game().piece().has_value(); });
    }

private slots:
    void initTestCase()
    {
        QCoreApplication::addLibraryPath(test::programPath({}));
        QVERIFY(systemNetwork());
    }
    void init()
    {
        launchInNewHome();
        m_app->services.settings.update([](Settings& settings) {
            settings.playerName = "Ann";
            settings.sound.muted = true;
        });
        m_friend = std::make_unique<RoomVisit>();
        hit(Qt::Key_F2, Qt::ShiftModifier);
        QCOMPARE(page(), "onlinePage");
    }
    void cleanup()
    {
        m_friend.reset();
        m_app.reset();
        substituteNetwork(nullptr);
        m_simulated.reset();
    }

    void theStartPageAndVersusLeadHere()
    {
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_F2}) {
            hit(key);
            QVERIFY(page() != "onlinePage");
            m_app->window.navigator().currentPage()->findChild<QPushButton*>("network")->click();
            QCOMPARE(page(), "onlinePage");
        }
    }

    void socketsAreOpenOnlyWhileAskedFor()
    {
        hit(Qt::Key_Escape);
        simulate();
        hit(Qt::Key_F2, Qt::ShiftModifier);
        QTest::qWait(300);
        QCOMPARE(m_simulated->openSockets(), 0);
        hit(Qt::Key_Return);
        QCOMPARE(m_simulated->openSockets(), 1);
        hit(Qt::Key_Escape);
        QCOMPARE(m_simulated->openSockets(), 0);

        hit(Qt::Key_F2, Qt::ShiftModifier);
        QVERIFY(host());
        QCOMPARE(m_simulated->openSockets(), 1);
        m_app->window.navigator().showStart();
        QCOMPARE(m_simulated->openSockets(), 0);
    }

    void aRoomIsPickedFromTheList()
    {
        simulate();
        friendHosts(1);
        part<QLineEdit>("address")->clear();
        hit(Qt::Key_Return);
        QVERIFY(soon([this] {
            return rows("rooms") == QStringList{"Bo’s Modern · 1 of 2 seats taken 10.0.0.1:24816"};
        }));
        QVERIFY(joinFriend());
        QCOMPARE(rows("members"), (QStringList{"Bo host", "Ann you"}));
        QCOMPARE(RoomChoiceStore().get().address, "10.0.0.1:24816");
    }

    void failuresSayWhatToCheck()
    {
        part<QLineEdit>("address")->setText("127.0.0.1:99999");
        hit(Qt::Key_Return);
        QVERIFY(shows("is not an address"));
        friendHosts(1, "sesame");
        hit(Qt::Key_Return);
        QVERIFY(soon([this] { return shows("has a password"); }));
        QTest::keyClicks(QApplication::focusWidget(), "sesame");
        QVERIFY(joinFriend());
        QVERIFY(!readFile(roomChoicesPath(), 1000)->contains("sesame"));

        m_friend->leave();
        QVERIFY(soon([this] { return shows("The host has closed the room."); }));
        QVERIFY(part("roomEntrance")->isVisible());
        hit(Qt::Key_Return);
        QVERIFY(soon([this] { return shows("No room is open at 127.0.0.1"); }));
    }

    void theHostRunsTheRoomByKeyboard()
    {
        QVERIFY(host() && friendJoins("<i>Bo</i>"));
        QVERIFY(press("copy"));
        QCOMPARE(QGuiApplication::clipboard()->text(), visit().addresses().first());
        for (const char* control : {"rules", "roundsToWin", "teams", "seats", "level"}) {
            QVERIFY2(walkTo(control), control);
            hit(Qt::Key_Right);
        }
        QVERIFY(press("addComputer"));
        QVERIFY(soon([this] { return m_friend->client()->roster().seatedCount() == 3; }));
        QVERIFY(m_friend->client()->terms() ==
                (Terms{"Ann’s room", *findRules(ruleSetIds()[1]), 5, 4, true}));
        QCOMPARE(RoomChoiceStore().get().seats, 5);

        QVERIFY(press("team"));
        const QStringList seats{"Angler Red team · level 4 ✓ Ready", "Ann Blue team · you · host",
                                "<i>Bo</i> Blue team", "Empty seat", "Empty seat"};
        QTRY_COMPARE_WITH_TIMEOUT(rows("members"), seats, patience);

        QVERIFY(walkTo("chat"));
        QTest::keyClicks(QApplication::focusWidget(), "<b>hi</b> %2");
        hit(Qt::Key_Return);
        QVERIFY(soon([this] {
            return part<QPlainTextEdit>("log")->toPlainText().endsWith("Ann: <b>hi</b> %2");
        }));
        QVERIFY(!visit().client()->self().isReady);

        part<QListWidget>("members")->setCurrentRow(2);
        part<QPushButton>("remove")->click();
        QVERIFY(soon([this] { return m_friend->lastWord().contains("removed you"); }));
        QVERIFY(press("seat"));
        QVERIFY(soon([this] { return rows("members").last().endsWith("Watching"); }));
    }

    void aMatchIsStoredReviewedAndPlayedAgain()
    {
        friendHosts(2);
        QVERIFY(joinFriend() && beginRound() && hasPiece());
        hit(Qt::Key_Escape);
        QVERIFY(shows("The round goes on") && visit().client()->controller().isLive());
        hit(Qt::Key_Escape);
        dropPieces(40, visit().client()->controller());
        QVERIFY(soon([this] { return shows("You lose the round"); }));

        // The next round fetches the player back from the review.
        hit(Qt::Key_Return);
        hit(Qt::Key_V);
        QVERIFY(qobject_cast<ReviewPage*>(m_app->window.navigator().currentPage()));
        m_friend->client()->wish(Wish::Kind::Ready);
        QVERIFY(soon([this] { return page() == "onlinePage" && m_friend->client()->isInRound(); }));
        QVERIFY(hasPiece());
        hit(Qt::Key_Space);
        QCOMPARE(visit().client()->controller().game().stats().pieces, 1);
        m_friend->client()->controller().resign();
        QVERIFY(soon([this] { return shows("You win the round"); }));
        QVERIFY(beginRound());
        m_friend->client()->controller().resign();
        QVERIFY(soon([this] { return shows("You win the match") && shows("Rounds 2 : 1"); }));

        QSignalSpy reviews(m_app->window.findChild<OnlinePage*>(), &OnlinePage::reviewRequested);
        QVERIFY(shows("Review the round that you lost"));
        hit(Qt::Key_V);
        const auto lost = reviews.at(0).at(0).value<Replay>();
        QCOMPARE(lost.players.at(0).recording, m_friend->rounds().at(0).recording(1));
        QCOMPARE(lost.players.at(1).recording, m_friend->rounds().at(0).recording(0));
        hit(Qt::Key_Escape);

        const GameRecords records = stored();
        QCOMPARE(records.size(), 3U);
        QCOMPARE(std::ranges::count(records, Outcome::Won, &GameRecord::outcome), 2);
        QVERIFY(records[0].name == "Ann" && records[0].opponent == "Bo");
        QVERIFY(beginRound());
        QCOMPARE(visit().client()->round()->winsOf(1), 0);
    }

    void whenTheHostGoesTheRoundIsKept()
    {
        friendHosts(1);
        QVERIFY(joinFriend() && beginRound() && hasPiece());
        dropPieces(2, visit().client()->controller());
        m_friend->leave();
        QVERIFY(soon([this] { return shows("broken off") && shows("has closed the room"); }));
        QCOMPARE(stored().at(0).pieces, 2);
        hit(Qt::Key_Escape);
        QVERIFY(part("review")->isVisible() && !part("ready")->isEnabled());
        hit(Qt::Key_Escape);
        QVERIFY(part("roomEntrance")->isVisible());
    }

    void aMenuAsksBeforeItClosesTheRoom()
    {
        QVERIFY(host() && friendJoins("Bo") && beginRound());
        hit(Qt::Key_N, Qt::ControlModifier);
        answer("Cancel");
        QVERIFY(page() == "onlinePage" && visit().client()->isInRound());
        hit(Qt::Key_N, Qt::ControlModifier);
        answer("Close the room");
        QVERIFY(m_app->window.navigator().shownPlayPage());
        QVERIFY(soon([this] { return m_friend->lastWord().contains("closed"); }));
    }

    void aRoundOutlastsQuittingAndBeingKilled()
    {
        friendHosts(1);
        QVERIFY(joinFriend() && beginRound() && hasPiece());
        dropPieces(3, visit().client()->controller());
        QVERIFY(m_app->window.saveEverything());
        const QString slot = savedNetworkRoundsFolder() + "/1/game.lfr";
        const QByteArray saved = *readFile(slot, Replay::sizeLimit);
        launch();
        QCOMPARE(stored().size(), 1U);

        launchInNewHome();
        QVERIFY(writeFile(savedNetworkRoundsFolder() + "/1/game.lfr", saved));
        launch();
        QCOMPARE(stored().at(0).pieces, 3);
    }

    void aDropIsToldAndPlayGoesOn()
    {
        simulate();
        friendHosts(1);
        QVERIFY(joinFriend() && beginRound());
        m_simulated->routes["10.0.0.2"].isCut = true;
        QVERIFY(soon([this] { return shows("The connection has dropped"); }));
        dropPieces(2, visit().client()->controller());
        m_simulated->routes["10.0.0.2"].isCut = false;
        QVERIFY(soon([this] {
            return playedOut(m_friend->client()->round()->recording(1)).stats().pieces == 2;
        }));
        QVERIFY(!shows("The connection has dropped"));
    }

    void aSpectatorSeesEveryBoardAndStoresNone()
    {
        friendHosts(1);
        m_friend->host()->addComputer("Computer", 6);
        m_friend->client()->wish(Wish::Kind::Ready);
        part<QCheckBox>("watches")->setChecked(true);
        hit(Qt::Key_Return);
        QVERIFY(soon([this] { return part("roomArena")->isVisible(); }));
        const GameView& view = part("roomArena")->findChild<BoardStage*>()->view(1);
        QVERIFY(soon([&] { return view.figures().at(2).value != "0.00"; }));
        m_friend->client()->controller().resign();
        QVERIFY(soon([this] { return shows("Computer wins the match"); }));
        QVERIFY(stored().empty());
    }

    void choicesOfVersionOneAreRead()
    {
        const QString path = *m_home / "network.json";
        QVERIFY(copyFile(test::sourcePath("tests/online/samples/network-1.json"), path));
        QVERIFY(RoomChoiceStore(path).get() ==
                (RoomChoices{"[fd00::7]:7000", "小明的房间", "127.0.0.1:0", "league", 6, 5, true}));

        const QByteArray newer = R"({"version": 2})";
        QVERIFY(writeFile(path, newer));
        RoomChoiceStore store(path);
        store.update([](RoomChoices& choices) { choices.seats = 3; });
        QCOMPARE(store.get().seats, 3);
        QVERIFY(!store.takeNotice().isEmpty());
        QCOMPARE(*readFile(path, 100), newer);
    }

private:
    static void dropPieces(int count, const GameController& board)
    {
        for (int piece = 0; piece < count && board.isInPlay(); ++piece) {
            hit(Qt::Key_Space);
            QTest::qWait(15);
        }
    }
};

QTEST_MAIN(OnlinePageTest)
#include "online_page_test.moc"
