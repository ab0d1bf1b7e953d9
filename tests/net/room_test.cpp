#include "core/engine/player.h"
#include "core/formats/presets.h"
#include "core/net/room_client.h"
#include "core/net/room_finder.h"
#include "core/net/room_host.h"
#include "core/net/room_words.h"
#include "simulated_network.h"

#include <QTest>

using namespace luofang;
using namespace luofang::net;
using namespace std::chrono_literals;

namespace {

/// A client, its bot, and all that it was told.
struct Visit {
    std::unique_ptr<RoomClient> client;
    int level = 0; ///< 0: nobody plays
    bool getsReady = true;
    std::vector<Round> rounds;
    QStringList log;
    std::optional<QString> lastWord;

    RoomClient* operator->() const { return client.get(); }
};

/// A room and its visitors, in simulated time.
struct Club {
    explicit Club(RoomHost::Options options)
        : host(std::make_unique<RoomHost>(std::move(options), network.clock()))
    {
        static_cast<void>(host->listen(network, {}));
        QObject::connect(host.get(), &RoomHost::roundEnded,
                         [this](const Round& round) { rounds.push_back(round); });
        QObject::connect(host.get(), &RoomHost::remarked,
                         [this](const Remark& remark) { log << RoomWords::remark(remark); });
        QObject::connect(host.get(), &RoomHost::matchEnded,
                         [this](const MatchEnd& end) { winners = end.names(); });
    }

    Visit& join(const RoomClient::Options& options, int level = 0)
    {
        Visit& visit = dial(options, level);
        until([&] { return visit->hasEntered() || visit.lastWord; });
        return visit;
    }

    /// Its address is its name.
    Visit& dial(RoomClient::Options options, int level = 0)
    {
        Visit& visit = visits.emplace_back(Visit{.level = level});
        options.address = "the room";
        visit.client = std::make_unique<RoomClient>(
            options, [this, name = options.name] { return network.dialFrom(name); },
            network.clock());
        RoomClient* client = visit.client.get();
        client->setHandling({.softDropFactor = 100});
        QObject::connect(client, &RoomClient::roundEnded,
                         [&visit](const Round& round) { visit.rounds.push_back(round); });
        QObject::connect(client, &RoomClient::remarked, [&visit](const Remark& remark) {
            visit.log << RoomWords::remark(remark);
        });
        QObject::connect(client, &RoomClient::ended,
                         [&visit](const QString& message) { visit.lastWord = message; });
        QObject::connect(client, &RoomClient::changed, [&visit] {
            if (visit.getsReady && !visit->matchEnd() && !visit->self().isReady &&
                visit->hasEntered())
                visit->wish(Wish::Kind::Ready);
        });
        return visit;
    }

    /// A client that says whatever the test likes.
    Channel intrude(const QString& name)
    {
        std::unique_ptr<Link> link = network.dialFrom(name);
        run(50ms);
        link->receive();
        link->send(encodeFrame(0, encodeMessage(Hello{.name = name})));
        run(50ms);
        Channel channel(network.now);
        channel.attach(std::move(link), 0, network.now);
        return channel;
    }

    void step()
    {
        network.now += 20ms;
        if (host)
            host->poll();
        for (const Visit& visit : visits) {
            GameController& board = visit->controller();
            board.tick();
            if (visit.level > 0 && board.isLive() && board.game().piece() &&
                !board.match().hasSchedule(0)) {
                const auto plan = planMove(board.game(), skillOfLevel(visit.level, 200),
                                           qHash(visit->self().name, 0), board.now());
                board.schedule(0, plan ? plan->inputs : std::vector<Input>());
            }
            visit->poll();
        }
    }
    bool until(const std::function<bool()>& isDone, Instant longest = 20min)
    {
        for (const Instant end = network.now + longest; !isDone() && network.now < end;)
            step();
        return isDone();
    }
    void run(Instant span)
    {
        until([] { return false; }, span);
    }

    test::SimulatedNetwork network;
    std::unique_ptr<RoomHost> host;
    std::deque<Visit> visits;
    std::vector<Round> rounds;
    QStringList log;
    std::optional<QStringList> winners;
};

RoomHost::Options roomFor(int seats, int roundsToWin = 1, const char* rules = "modern")
{
    return {.terms = {"Room", *findRules(rules), seats, roundsToWin},
            .seed = 7,
            .startsWhenFull = true};
}

/// What differs between the host's rounds and a visitor's, or fails to play out as stored.
QString disagreement(const Club& club, const Visit& visit)
{
    if (visit.rounds.size() != club.rounds.size())
        return "the number of rounds; " + visit.lastWord.value_or("");
    for (std::size_t i = 0; i < club.rounds.size(); ++i) {
        const Round& round = visit.rounds[i];
        if (round.ruling != club.rounds[i].ruling ||
            round.replay().players != club.rounds[i].replay().players)
            return QString("round %1").arg(i);
        const std::optional<Seat> own = round.seatOf(visit->self().id);
        const Result<Replay> stored = decodeReplay(encodeReplay(round.replay(own)));
        if (!stored)
            return stored.error().message;
        if (stored->players.front().recording.checksum !=
            round.ruling->endings[own.value_or(0)].checksum)
            return "the first board";
    }
    return {};
}

} // namespace

class RoomTest : public QObject {
    Q_OBJECT

private slots:
    void nobodyBlocksAClubsNextMatch()
    {
        Club club(roomFor(2));
        const Visit& ann = club.join({"Ann"});
        const Visit& bo = club.join({"Bo"});
        QVERIFY(club.until([&] { return bo->isInRound(); }));
        bo->controller().resign();
        QVERIFY(club.until([&] { return bo->matchEnd().has_value(); }));
        club.run(5min);
        QVERIFY(ann->self().isSeated && bo->self().isSeated);

        ann->wish(Wish::Kind::Ready);
        const Visit& cy = club.join({"Cy"});
        club.run(RoomHost::longestDawdle - 5s);
        QVERIFY(bo->self().isSeated);
        QVERIFY(club.until([&] { return cy->isInRound(); }, 10s));
        QVERIFY(ann->seat() && cy->seat() && !bo->seat());
    }

    void everyoneAgreesOverABadLink_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<int>("seats");
        QTest::addColumn<bool>("teams");
        for (const QString& id : ruleSetIds())
            QTest::newRow(qPrintable(id)) << id << 2 << false;
        QTest::newRow("eight") << "league" << 8 << false;
        QTest::newRow("teams") << "modern" << 4 << true;
    }
    void everyoneAgreesOverABadLink()
    {
        QFETCH(QString, rules);
        QFETCH(int, seats);
        QFETCH(bool, teams);
        RoomHost::Options options = roomFor(seats, seats > 4 ? 1 : 2, qPrintable(rules));
        options.terms.hasTeams = teams;
        Club club(options);
        for (int seat = 0; seat < seats; ++seat) {
            const QString name = QChar('A' + seat);
            club.network.routes[name] = {150ms, 30ms};
            club.join({name}, seat == 0 ? 4 : 1 + seat % 2);
        }
        club.run(6s);
        club.join({.name = "Late", .watches = true});
        club.network.routes["A"].isCut = true;
        club.run(10s);
        club.network.routes["A"].isCut = false;
        QVERIFY(club.until([&] { return club.winners && club.host->isHeard(); }));

        QCOMPARE(club.winners->size(), teams ? 2 : 1);
        QVERIFY2(club.log.contains("A is back."), qPrintable(club.log.join(' ')));
        for (const Visit& visit : club.visits) {
            QCOMPARE(disagreement(club, visit), "");
            QCOMPARE(visit->matchEnd().value().names(), *club.winners);
        }
    }

    void thirtySecondsAwayLoseNothingAndStopNobody()
    {
        Club club(roomFor(2));
        club.network.routes["Ann"] = {150ms, 30ms};
        Visit& ann = club.join({"Ann"}, 4);
        Visit& bo = club.join({"Bo"});
        club.run(5s);
        club.network.routes["Ann"].isCut = true;
        ann->controller().pause();
        club.run(30s);
        QCOMPARE(ann->state(), RoomClient::State::Redialling);
        QVERIFY(bo->roster().find(ann->self().id)->isAway);
        QVERIFY(ann->controller().game().now() > 30s && bo->controller().game().now() > 30s);

        club.network.routes["Ann"].isCut = false;
        QVERIFY(club.until([&] { return club.winners && club.host->isHeard(); }));
        QCOMPARE(*club.winners, QStringList{"Ann"});
        QCOMPARE(disagreement(club, ann), "");
    }

    void aStartThatIsHeldUpDoesNotLeaveTheClockBehind()
    {
        Club club(roomFor(2));
        Visit& ann = club.join({"Ann"});
        club.network.routes["Ann"].isCut = true;
        Visit& bo = club.join({"Bo"});
        club.run(3500ms);
        club.network.routes["Ann"].isCut = false;
        club.run(20s);
        QVERIFY(!ann.lastWord);
        QVERIFY(std::chrono::abs(ann->controller().now() - bo->controller().now()) < 600ms);
    }

    void aDropInTheDoorwayIsMadeGood_data()
    {
        QTest::addColumn<int>("cutAt");
        QTest::addColumn<int>("members");
        QTest::newRow("the hello is lost") << 200 << 1;
        QTest::newRow("the welcome is lost") << 400 << 2;
    }
    void aDropInTheDoorwayIsMadeGood()
    {
        QFETCH(int, cutAt);
        RoomHost::Options options = roomFor(2);
        options.password = "sesame";
        Club club(options);
        club.join({"Bo", "sesame"});
        club.network.routes["Ann"].delay = 150ms;
        Visit& ann = club.dial({"Ann", "sesame"});
        club.run(Millis{cutAt});
        QTEST(static_cast<int>(club.host->roster().members.size()), "members");
        QVERIFY(!ann->hasEntered());
        club.network.routes["Ann"].isCut = true;
        club.run(20s);
        club.network.routes["Ann"].isCut = false;
        club.run(20s);
        QVERIFY(ann->isInRound() && ann->seat() && !ann.lastWord);
        QCOMPARE(club.host->roster().members.size(), 2U);
    }

    void whoeverStaysAwayLosesAndKeepsTheRound()
    {
        Club club(roomFor(2, 3));
        Visit& ann = club.join({"Ann"}, 4);
        club.join({"Bo"});
        club.run(8s);
        club.network.routes["Ann"].isCut = true;
        QVERIFY(club.until([&] { return club.winners && ann.lastWord; }, 40s));
        QCOMPARE(*club.winners, QStringList{"Bo"});
        QVERIFY(club.log.last().startsWith("Ann is out of the room: the connection"));
        QVERIFY(ann.lastWord->contains("not answered"));
        QVERIFY(playedOut(ann.rounds.at(0).recording(0)).stats().pieces > 50);
    }

    void whenTheHostGoesEachKeepsTheRoundSoFar()
    {
        Club club(roomFor(2));
        club.join({"Ann"}, 4);
        club.join({"Bo"}, 4);
        club.run(8s);
        club.host.reset();
        club.run(1s);
        QCOMPARE(club.network.openSockets(), 0);
        for (const Visit& visit : club.visits) {
            QCOMPARE(visit.lastWord.value(), "The host has closed the room.");
            const auto stored =
                decodeReplay(encodeReplay(visit.rounds.at(0).replay(visit->seat())));
            QVERIFY(stored);
            QCOMPARE(stored->players.front().name, visit->self().name);
            for (const Recording& board : stored->recordings())
                QVERIFY(playedOut(board).stats().pieces > 10);
        }
    }

    void aMatchWaitsForReadyMarksButABreakDoesNot()
    {
        Club club({.terms = {"Room", *findRules("modern"), 2, 2}});
        Visit& ann = club.join({"Ann"});
        club.network.routes["ann"].delay = 40ms;
        Visit& twin = club.join({.name = "ann", .watches = true});
        twin.getsReady = false;
        QCOMPARE(twin->self().name, "ann (2)");
        twin->wish(Wish::Kind::Play);
        const Visit& third = club.join({"Cy"});
        club.run(30s);
        const Visit& seated = twin->self().isSeated ? twin : third;
        QVERIFY(&seated == &twin && !third->self().isSeated && !ann->round());

        for (int match = 0; match < 2; ++match) {
            ann->wish(Wish::Kind::Ready);
            twin->wish(Wish::Kind::Ready);
            for (int round = 0; round < 2; ++round) {
                QVERIFY(club.until([&] { return twin->isInRound(); }, RoomHost::longestBreak + 1s));
                QCOMPARE(twin->round()->winsOf(0), round);
                twin->controller().resign();
                QVERIFY(club.until([&] { return !twin->isInRound(); }, 2s));
            }
            club.run(30s);
            QCOMPARE(third->matchEnd().value().names(), QStringList{"Ann"});
        }
        QVERIFY(club.rounds[0].start.seed != club.rounds[1].start.seed);
    }

    void computersAreNotLeftToPlayOn()
    {
        Club club(roomFor(3));
        for (const char* name : {"One", "Two"})
            club.host->addComputer(name, 1);
        Visit& ann = club.join({"Ann"});
        club.run(4s);
        ann->controller().resign();
        club.run(HostedRound::longestEncore - 1s);
        QVERIFY(club.rounds.empty());
        QVERIFY(club.until([&] { return club.winners && club.host->isHeard(); }, 2s));
        QVERIFY(club.winners->size() == 1 && club.winners->first() != "Ann");
        QCOMPARE(disagreement(club, ann), "");
    }

    void thePasswordIsCheckedAndCannotBeGuessedFast()
    {
        RoomHost::Options options = roomFor(2);
        options.password = "芝麻 open";
        Club club(options);
        QVERIFY(club.join({"Ann"}).lastWord->contains("has a password"));
        for (int guess = 0; guess < 10; ++guess)
            QCOMPARE(club.join({"Ann", "x"}).lastWord.value(), "The password is wrong.");
        QVERIFY(club.join({"Ann", options.password}).lastWord->startsWith("Too many"));
        QVERIFY(club.join({"Bo", options.password})->hasEntered());

        const auto link = club.network.dialFrom("Cy");
        link->send(encodeFrame(0, encodeMessage(Hello{.name = "Cy", .token = "made up"})));
        club.run(1s);
        QVERIFY(link->receive() && link->receive() && link->trouble());
        QCOMPARE(club.host->roster().members.size(), 1U);
    }

    void theHostRemovesSomeoneForGood()
    {
        Club club(roomFor(3));
        Visit& ann = club.join({"Ann"});
        Visit& bo = club.join({"Bo"});
        club.host->remove(bo->self().id);
        club.run(1s);
        QVERIFY(bo.lastWord->contains("removed you"));
        QCOMPARE(ann.log.last(), "The host removed Bo.");
        QVERIFY(club.join({"Bo"}).lastWord->contains("removed you"));
    }

    void spectatorsAreLimited()
    {
        Club club(roomFor(2));
        for (int count = 0; count < mostWatchers; ++count)
            QVERIFY(club.join({.watches = true})->hasEntered());
        QCOMPARE(club.join({.watches = true}).lastWord.value(), "The room is full.");
        QVERIFY(club.join({"Ann"})->self().isSeated);
    }

    void chatIsShortAndSlow()
    {
        Club club(roomFor(3));
        Visit& ann = club.join({"%2"});
        Visit& bo = club.join({"Bo"});
        for (int line = 0; line < 20; ++line)
            ann->say("<b>%1</b>\nhi");
        club.run(1s);
        QCOMPARE(bo.log.count("%2: <b>%1</b> hi"), 6);
        QCOMPARE(ann.log.filter("Not sent").size(), 14);
    }

    void aBadClientEndsAlone_data()
    {
        QTest::addColumn<QByteArray>("message");
        QTest::addColumn<int>("times");
        QTest::addColumn<QString>("charge");
        const Time at = -2s;
        QTest::newRow("garbage") << QByteArray("\x7F\xFF") << 1 << "did not follow";
        QTest::newRow("a host's message") << encodeMessage(Ruling{}) << 1 << "did not follow";
        QTest::newRow("a later round") << encodeMessage(Batch{5}) << 1 << "did not follow";
        QTest::newRow("a flood") << encodeMessage(Wish{}) << 4000 << "too much";
        QTest::newRow("silence") << QByteArray() << 0 << "stayed down";
        QTest::newRow("another game") << encodeMessage(Batch{0, {}, at, 1}) << 1 << "checksum";
        QTest::newRow("an attack")
            << encodeMessage(Batch{0, {Input::of(at, Attack{0, 9})}, at}) << 1 << "not a player’s";
    }
    void aBadClientEndsAlone()
    {
        QFETCH(QByteArray, message);
        QFETCH(int, times);
        QFETCH(QString, charge);
        Club club(roomFor(3));
        Visit& ann = club.join({"Ann"}, 3);
        Visit& bo = club.join({"Bo"}, 1);
        Channel eve = club.intrude("Eve");
        for (int count = 0; count < times; ++count)
            eve.send(message);
        QVERIFY(club.until([&] { return club.host->roster().members.size() < 3; },
                           times > 0 ? 1s : 40s));
        QVERIFY(club.until([&] { return club.winners && club.host->isHeard(); }));
        QVERIFY2(ann.log.filter("Eve is out").value(0).contains(charge),
                 qPrintable(ann.log.join(' ')));
        QCOMPARE(disagreement(club, ann), "");
        QCOMPARE(disagreement(club, bo), "");
    }

    void aVisitorWhoSaysNothingIsShownOut()
    {
        Club club(roomFor(2));
        const auto link = club.network.dialFrom("Eve");
        club.run(Doorway::patience + 1s);
        QVERIFY(link->receive() && link->trouble());
    }

    void otherVersionsAndRulesAreNamed()
    {
        const auto lastWordAfter = [](const QByteArrayList& messages) {
            test::SimulatedNetwork network;
            const auto door = std::get<0>(network.listen({}));
            RoomClient client({}, [&] { return network.dialFrom("a"); }, network.clock());
            QString word;
            connect(&client, &RoomClient::ended, [&](const QString& message) { word = message; });
            client.poll();
            const auto link = door->accept();
            for (const QByteArray& message : messages)
                link->send(encodeFrame(0, message));
            client.poll();
            return word;
        };
        QVERIFY(lastWordAfter({encodeMessage(Greeting{{2, 1}})}).contains("newer version"));
        QVERIFY(lastWordAfter({encodeMessage(Greeting{{1, 1}})}).contains("older version"));
        QVERIFY(lastWordAfter({"HTTP"}).contains("not as a Luofang room"));
        const QByteArrayList welcome{encodeMessage(Greeting{}), encodeMessage(Welcome{})};
        const QString rules =
            lastWordAfter(welcome + QByteArrayList{"\x05{\"rules\":{\"wind\":3}}"});
        QVERIFY2(rules.contains("cannot play") && rules.contains("wind"), qPrintable(rules));
        QVERIFY(
            lastWordAfter(welcome + QByteArrayList{encodeMessage(Relay{})}).contains("protocol"));

        Club club(roomFor(2));
        const auto link = club.network.dialFrom("Eve");
        link->send(encodeFrame(0, encodeMessage(Hello{{2, 1}})));
        club.run(100ms);
        link->receive();
        QVERIFY(decodeFrame(*link->receive())->message == Message(Farewell{Reason::Version}));
    }

    void aRoomIsFoundWithItsState()
    {
        Club club(roomFor(4, 1, "league"));
        RoomFinder finder(club.network.clock());
        QVERIFY(finder.start(club.network));
        club.join({"Ann"});
        club.run(2s);
        finder.poll();
        const auto& [room, address, heardAt] = finder.rooms().at(0);
        QCOMPARE(QString("%1 %2 %3/%4 %5")
                     .arg(room.name, room.rules)
                     .arg(room.players)
                     .arg(room.seats)
                     .arg(address),
                 "Room league 1/4 10.0.0.1:24816");
    }
};

QTEST_GUILESS_MAIN(RoomTest)
#include "room_test.moc"
