#include "core/net/address.h"
#include "core/net/room_finder.h"
#include "sample_messages.h"
#include "simulated_network.h"

#include <QTest>

using namespace luofang;
using namespace luofang::net;

class MessageTest : public QObject {
    Q_OBJECT

private slots:
    void everyTypeReadsBackAndNoPartOfItDoes()
    {
        const std::vector<Message> messages = test::sampleMessages();
        QCOMPARE(messages.size(), std::variant_size_v<Message>);
        for (const Message& message : messages) {
            const QByteArray bytes = encodeFrame(300, encodeMessage(message));
            const Result<Frame> frame = decodeFrame(bytes);
            QVERIFY2(frame, qPrintable(frame ? "" : frame.error().message));
            QVERIFY2(*frame == (Frame{300, message}), bytes.toPercentEncoding());
            for (qsizetype size = 0; size < bytes.size(); ++size)
                QVERIFY(!decodeFrame(bytes.left(size)));
            QVERIFY(!decodeFrame(bytes + 'x'));
        }
    }

    void theBytesOfProtocolOneStayAsTheyAre()
    {
        const Batch batch{1, {Input::press(Millis{5}, Key::HardDrop)}, Millis{100}, 0x12345678};
        QCOMPARE(encodeFrame(2, encodeMessage(batch)).toHex(' '),
                 "02 0b 01 80 a7 fb a0 02 f8 ac d1 91 01 01 c7 8a 27");
        QCOMPARE(encodeFrame(0, encodeMessage(Farewell{Reason::Version})),
                 QByteArray(1, '\0') + "\x03{\"reason\":\"version\"}");
    }

    void aLaterVersionsGreetingStillGivesItsEdition()
    {
        const auto frame = decodeFrame(QByteArray(2, '\0') +
                                       R"({"protocol":9,"revision":7,"challenge":[],"x":1})");
        QVERIFY(frame);
        QVERIFY(std::get<Greeting>(frame->message).edition == (Edition{9, 7}));
    }

    void textIsOneLineWithoutControls()
    {
        QCOMPARE(plainLine(" a\n\tb\x1B[2J\u202Ec ", 24), "a b[2Jc");
        QCOMPARE(plainLine("ab😀", 3), "ab");
        QVERIFY(!decodeFrame(QByteArray("\0\x08", 2) + "{\"text\":\"" +
                             QByteArray(longestChat + 1, 'a') + "\"}"));
    }

    void addressesAreTakenAsPeoplePasteThem()
    {
        const QList<std::pair<QString, QString>> cases{
            {"192.168.1.20", "192.168.1.20:24816"},
            {" 192.168.1.20:80\n", "192.168.1.20:80"},
            {"１９２。１６８。１。２０：７０００", "192.168.1.20:7000"},
            {"“Club.Example”.", "club.example:24816"},
            {"::1", "[::1]:24816"},
            {"[2001:db8::1]:9", "[2001:db8::1]:9"},
            {"fe80::1%eth0", "[fe80::1%eth0]:24816"},
            {"[fe80::1%12]:5", "[fe80::1%12]:5"},
            {"ws://club.example:81", "club.example:81"},
            {"https://club.example/room", "wss://club.example/room"}};
        for (const auto& [typed, meant] : cases) {
            const Result<QUrl> url = parseAddress(typed);
            QVERIFY2(url, qPrintable(typed));
            QCOMPARE(addressText(*url), meant);
        }
        for (const QString& bad : QStringList{"", "a b", "host:0", "host:65536", "host:x", ":80",
                                              "file:///etc/passwd", "me@host", QString(301, 'a')})
            QVERIFY2(!parseAddress(bad), qPrintable(bad));
    }

    void aRoomListensOnNumbersOnly()
    {
        const auto text = [](const char* typed) {
            const Result<Endpoint> where = parseEndpoint(typed);
            return where ? where->address + '|' + QString::number(where->port) : "refused";
        };
        QCOMPARE(text(""), "|24816");
        QCOMPARE(text("7000"), "|7000");
        QCOMPARE(text(":0"), "|0");
        QCOMPARE(text("localhost:1"), "127.0.0.1|1");
        QCOMPARE(text("[::1]:0"), "::1|0");
        QCOMPARE(text("0.0.0.0"), "0.0.0.0|24816");
        for (const char* bad : {"club.example:1", "70000", "127.0.0.1:x", "ws://127.0.0.1"})
            QCOMPARE(text(bad), "refused");
    }

    void theListOfRoomsIsBoundedAndForgets()
    {
        test::SimulatedNetwork network;
        RoomFinder finder(network.clock());
        QVERIFY(finder.start(network));
        network.broadcast({"10.0.0.9", "luofang\n{"});
        network.broadcast(
            {"fe80::1%eth0", encodeAnnouncement({.id = "a", .port = 5, .name = "A"})});
        network.broadcast({"10.0.0.9", encodeAnnouncement({.id = "a", .port = 5, .name = "A"})});
        finder.poll();
        QCOMPARE(finder.rooms().size(), 1U);
        QCOMPARE(finder.rooms().front().address, "[fe80::1%eth0]:5");

        for (int id = 0; id < 200; ++id)
            network.broadcast(
                {"10.0.0.9", encodeAnnouncement({.id = QString::number(id), .port = 5})});
        finder.poll();
        QCOMPARE(std::ssize(finder.rooms()), RoomFinder::mostRooms);
        network.now += std::chrono::seconds{6};
        finder.poll();
        QVERIFY(finder.rooms().empty());
        finder.stop();
        QCOMPARE(network.openSockets(), 0);
    }
};

QTEST_GUILESS_MAIN(MessageTest)
#include "message_test.moc"
