// LUOFANG_MONKEY_STEPS and LUOFANG_MONKEY_SEED choose a longer run, or another. Games run in real
// time, so a seed repeats a run closely but not exactly.

#include "core/formats/presets.h"
#include "core/net/address.h"
#include "core/net/system_network.h"
#include "monkey.h"
#include "tests/support/test_paths.h"
#include "ui/input/player_input.h"
#include "ui/kit/page.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/online/online_page.h"
#include "ui/pages/practice/practice_page.h"
#include "ui/pages/profile/profile_page.h"
#include "ui/pages/solo/play_page.h"
#include "ui/pages/start/choice_page.h"
#include "ui/pages/start/daily_page.h"

#include <QTemporaryDir>

#include <atomic>
#include <future>

using namespace luofang;

namespace {

/// Ends the process if one step takes a minute.
class Watchdog {
public:
    ~Watchdog() { m_done.set_value(); }

    std::atomic<int> step = 0;

private:
    void watch(const std::future<void>& done) const
    {
        for (int seen = -1;
             done.wait_for(std::chrono::minutes{1}) == std::future_status::timeout;) {
            if (std::exchange(seen, step.load()) == step)
                qFatal("Step %d hangs.", seen);
        }
    }

    std::promise<void> m_done;
    std::future<void> m_thread =
        std::async(std::launch::async, &Watchdog::watch, this, m_done.get_future());
};

/// Notes which screens come up and which actions are down, and keeps the window open.
class Observer : public QObject {
public:
    explicit Observer(MainWindow& window) : m_window(window) { qApp->installEventFilter(this); }

    QSet<QString> screens;
    QSet<QString> actionsDown;
    int presses = 0;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Close && watched == &m_window) {
            event->ignore();
            return true;
        }
        if (event->type() == QEvent::Show &&
            (qobject_cast<Page*>(watched) || qobject_cast<QDialog*>(watched) ||
             qobject_cast<OnlinePage*>(watched->parent()))) {
            screens << QString(watched->metaObject()->className()).section(':', -1);
            for (PlayerInput* input : watched->findChildren<PlayerInput*>())
                listenTo(input);
        }
        return false;
    }

private:
    void listenTo(PlayerInput* input)
    {
        const QString owner = input->parent()->metaObject()->className();
        const auto nameOf = [owner](Action action, int seat) {
            return QString("%1, seat %2, action %3").arg(owner).arg(seat).arg(indexOf(action));
        };
        input->disconnect(this);
        // Counted, since a page that acts on a press may release it before we hear of the press.
        connect(input, &PlayerInput::pressed, this, [=, this](Action action, int seat) {
            ++presses;
            count(nameOf(action, seat), 1);
        });
        connect(input, &PlayerInput::released, this,
                [=, this](Action action, int seat) { count(nameOf(action, seat), -1); });
    }

    void count(const QString& action, int change)
    {
        m_balance[action] += change;
        if (m_balance[action] == 0)
            actionsDown.remove(action);
        else
            actionsDown.insert(action);
    }

    MainWindow& m_window;
    QHash<QString, int> m_balance;
};

/// Drops what Qt says about having no real screen.
void silenceThePlatform()
{
    static const QtMessageHandler next = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith("This plugin does not") && !text.startsWith("Mouse event at"))
                next(type, context, text);
        });
}

int numberFrom(const char* variable, int otherwise)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : otherwise;
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void nothingCrashesHangsOrSticks()
    {
        const QTemporaryDir home;
        // Where the file dialogs start, and keep their own settings.
        for (const char* variable : {"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
            qputenv(variable, home.filePath(variable).toUtf8());
        qputenv("PULSE_SERVER", "unix:" + home.filePath("no-sound").toUtf8());
        QCoreApplication::addLibraryPath(test::programPath({}));
        QVERIFY(net::systemNetwork());
        QTest::failOnWarning(
            QRegularExpression("^Q(Object|Painter|Widget|Layout|String|Font|Color|Timer)"));

        silenceThePlatform();

        Watchdog watchdog;
        Services services;
        services.reviewQueue.setIdleDelay(std::nullopt);
        Appearance appearance(services.settings);
        MainWindow window(services, appearance);
        Observer observer(window);
        window.show();
        test::Monkey monkey(window, home.path(), numberFrom("LUOFANG_MONKEY_SEED", 1));

        // The monkey starts from each screen in turn, so that a short run sees them all too.
        Navigator& go = window.navigator();
        const auto withReplay = [&](auto open) {
            return [&, open] {
                go.play(GameChoice::of(services.settings.get()));
                for (int piece = 0; piece < 5; ++piece) {
                    go.shownPlayPage()->controller().press(Key::HardDrop);
                    go.shownPlayPage()->controller().release(Key::HardDrop);
                }
                open(go.replayAtHand().value());
            };
        };
        const auto learn = [&](void (LearnPage::*show)()) {
            return [&, show] {
                go.show<LearnPage>();
                (go.page<LearnPage>().*show)();
            };
        };
        const net::Terms terms{"Room", *findRules("modern"), 3, 2, true};
        const net::Endpoint anyPort{"127.0.0.1", 0};
        std::optional<net::RoomHost> club;
        const auto openEntrance = [&] {
            club.emplace(net::RoomHost::Options{terms});
            QVERIFY(club->listen(**net::systemNetwork(), anyPort));
            go.show<OnlinePage>();
            go.page<OnlinePage>().leave();
            window.findChild<QLineEdit*>("address")->setText(club->addresses().first());
        };
        const auto openRoom = [&] {
            go.show<OnlinePage>();
            net::RoomVisit& visit = go.page<OnlinePage>().visit();
            QVERIFY(visit.open({terms}, anyPort, "Monkey"));
            visit.host()->addComputer("Computer", 2);
            QTRY_VERIFY(visit.isInRoom());
        };
        const auto joinRound = [&] {
            if (auto* address = window.findChild<QLineEdit*>("address"))
                address->clear();
            club.emplace(net::RoomHost::Options{.terms = terms, .startsWhenFull = true});
            QVERIFY(club->listen(**net::systemNetwork(), anyPort));
            club->addComputer("Computer", 2);
            club->addComputer("Computer", 2);
            go.show<OnlinePage>();
            net::RoomVisit& visit = go.page<OnlinePage>().visit();
            QVERIFY(visit.join(*net::parseAddress(club->addresses().first()), {"Monkey"}));
            QTRY_VERIFY(visit.client()->round());
        };
        const auto joinResult = [&] {
            joinRound();
            club.reset();
            QTest::qWait(1000);
        };
        const QList<std::pair<QString, std::function<void()>>> starts{
            {"StartPage", [&] { go.showStart(); }},
            {"ChoicePage", [&] { go.show<ChoicePage>(); }},
            {"DailyPage", [&] { go.show<DailyPage>(); }},
            {"PlayPage", [&] { go.play(GameChoice::of(services.settings.get())); }},
            {"ReplayPage", withReplay([&](const Replay& replay) { go.watch(replay); })},
            {"ReviewPage", withReplay([&](const Replay& replay) { go.review(replay); })},
            {"VersusPage", [&] { go.showVersus(); }},
            {"RoomEntrance", openEntrance},
            {"RoomLobby", openRoom},
            {"RoomArena", joinRound},
            {"OnlinePage", joinResult},
            {"LearnPage", [&] { go.show<LearnPage>(); }},
            {"OpenerGallery", learn(&LearnPage::showOpeners)},
            {"OpenerScreen",
             [&] {
                 go.show<LearnPage>();
                 go.page<LearnPage>().showOpeners();
                 window.findChild<QPushButton*>("train")->click();
             }},
            {"ClearScreen", learn(&LearnPage::showClears)},
            {"ComboScreen", learn(&LearnPage::showCombos)},
            {"PracticePage", [&] { go.show<PracticePage>(); }},
            {"ProfilePage", [&] { go.show<ProfilePage>(); }},
            {"WatchPage", [&] { go.watchComputer(); }},
            {"RecordsDialog", [&] { go.showRecords(RecordsDialog::Tab::History); }},
            {"SettingsDialog", [&] { go.showSettings(); }},
            {"CustomGameDialog", [&] { window.documents().askForCustomGame(); }},
        };

        constexpr int stepsPerStart = 100;
        const int steps =
            numberFrom("LUOFANG_MONKEY_STEPS", 2 * stepsPerStart * int(starts.size()));
        for (int step = 0; step < steps; ++step) {
            watchdog.step = step;
            if (step % 5000 == 4999)
                qInfo() << "step" << step + 1;
            if (step % stepsPerStart == 0) {
                while (monkey.top() != &window)
                    monkey.top()->close();
                starts[step / stepsPerStart % starts.size()].second();
            }
            monkey.step();
            if (step % 20 != 19)
                continue;
            monkey.releaseEverything();
            QVERIFY2(observer.actionsDown.isEmpty(),
                     qPrintable(QString("step %1: ").arg(step) +
                                observer.actionsDown.values().join("; ")));
            if (PlayPage* page = go.shownPlayPage(); page && page->controller().isInPlay())
                QVERIFY2(page->controller().game().state().held == KeySet(),
                         QByteArray::number(step));
        }
        qInfo() << steps << "steps," << observer.presses << "game presses, through"
                << observer.screens.values().join(' ');
        for (const auto& [screen, open] : starts)
            QVERIFY2(observer.screens.contains(screen), qPrintable(screen));
        QVERIFY(observer.presses > 0);
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
