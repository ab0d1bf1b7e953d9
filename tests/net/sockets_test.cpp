// Real sockets, on loopback alone.

#include "core/formats/presets.h"
#include "core/net/address.h"
#include "core/net/room_client.h"
#include "core/net/room_host.h"
#include "core/net/room_words.h"
#include "core/net/system_network.h"
#include "tests/support/test_paths.h"

#include <QSignalSpy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>
#include <QWebSocket>

using namespace luofang;
using namespace luofang::net;

class SocketsTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 30'000;

    Network* m_network = nullptr;
    std::unique_ptr<RoomHost> m_host;
    QUrl m_url;
    QStringList m_log;

    [[nodiscard]] std::unique_ptr<RoomClient> join(const QUrl& url) const
    {
        return std::make_unique<RoomClient>(RoomClient::Options{.name = "Ann", .address = "there"},
                                            [this, url] { return m_network->dial(url); });
    }
    [[nodiscard]] QString failureAt(const QUrl& url) const
    {
        const auto client = join(url);
        QSignalSpy ended(client.get(), &RoomClient::ended);
        return ended.wait(patience) ? ended.first().first().toString() : QString();
    }

private slots:
    void initTestCase()
    {
        QCoreApplication::addLibraryPath(test::programPath({}));
        const Result<Network*> network = systemNetwork();
        QVERIFY(network);
        m_network = *network;
    }
    void init()
    {
        m_log.clear();
        m_host = std::make_unique<RoomHost>(RoomHost::Options{{"Room", *findRules("modern")}});
        connect(m_host.get(), &RoomHost::remarked,
                [this](const Remark& remark) { m_log << RoomWords::remark(remark); });
        QVERIFY(m_host->listen(*m_network, {"127.0.0.1", 0}));
        m_url = *parseAddress(m_host->addresses().first());
    }
    void cleanup() { m_host.reset(); }

    void leavingAndClosingAreHeardAtOnce()
    {
        const auto leaver = join(m_url);
        const auto stayer = join(m_url);
        QTRY_VERIFY_WITH_TIMEOUT(leaver->hasEntered() && stayer->hasEntered(), patience);
        leaver->leave();
        QTRY_COMPARE_WITH_TIMEOUT(m_log.filter("left.").size(), 1, patience);

        QSignalSpy ended(stayer.get(), &RoomClient::ended);
        m_host->close();
        QVERIFY(ended.wait(patience));
        QCOMPARE(ended.first().first(), "The host has closed the room.");
        QVERIFY(failureAt(m_url).startsWith("No room is open at there."));
    }

    void failuresSayWhatToCheck()
    {
        RoomHost second({});
        const Status status = second.listen(*m_network, {"127.0.0.1", quint16(m_url.port())});
        QVERIFY(!status && status.error().message.contains("in use"));

        QTcpServer web;
        QVERIFY(web.listen(QHostAddress::LocalHost));
        connect(&web, &QTcpServer::pendingConnectionAvailable, [&] {
            web.nextPendingConnection()->write(
                "HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n");
        });
        const QString failure = failureAt(QString("ws://127.0.0.1:%1").arg(web.serverPort()));
        QVERIFY2(failure.contains("not as a Luofang room"), qPrintable(failure));
    }

    void aConfinedNetworkKeepsToLoopback()
    {
        QVERIFY(std::holds_alternative<Trouble>(m_network->scan()));
        const auto listener = std::get<0>(m_network->listen({{}, 0}));
        QCOMPARE(listener->addresses(), QStringList{QString("127.0.0.1:%1").arg(listener->port())});
    }

    void silentConnectionsMakeRoomForPlayers()
    {
        const auto before = join(m_url);
        QTRY_VERIFY_WITH_TIMEOUT(before->hasEntered(), patience);
        std::array<QTcpSocket, 120> silent;
        int dropped = 0;
        for (QTcpSocket& socket : silent) {
            connect(&socket, &QTcpSocket::disconnected, this, [&] { ++dropped; });
            socket.connectToHost(QHostAddress::LocalHost, m_url.port());
            QVERIFY(socket.waitForConnected(patience));
            QCoreApplication::processEvents();
        }
        const auto after = join(m_url);
        QTRY_VERIFY_WITH_TIMEOUT(after->hasEntered() && dropped >= 72, patience);
        QVERIFY(m_log.filter("lost").isEmpty());
        for (QTcpSocket& socket : silent)
            socket.disconnect(this);
    }

    void excessEndsThatClientAlone_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"long", "pings", "text"})
            QTest::newRow(kind) << kind;
    }
    void excessEndsThatClientAlone()
    {
        QFETCH(QString, kind);
        const auto ann = join(m_url);
        QWebSocket eve;
        eve.open(m_url);
        QTRY_VERIFY_WITH_TIMEOUT(eve.isValid(), patience);
        eve.sendBinaryMessage(encodeFrame(0, encodeMessage(Hello{.name = "Eve"})));
        QTRY_COMPARE_WITH_TIMEOUT(m_host->roster().members.size(), 2U, patience);

        if (kind == "long")
            eve.sendBinaryMessage(QByteArray(longestClientMessage + 1, 'x'));
        if (kind == "text")
            eve.sendTextMessage("hello");
        for (int count = 0; kind == "pings" && count < 30'000; ++count)
            eve.ping(QByteArray(120, 'x'));
        QTRY_COMPARE_WITH_TIMEOUT(m_host->roster().members.size(), 1U, patience);
        QVERIFY2(m_log.last().contains(kind == "text" ? "did not follow" : "too much"),
                 qPrintable(m_log.join(' ')));
        ann->say("still here");
        QTRY_COMPARE_WITH_TIMEOUT(m_log.last(), "Ann: still here", patience);
    }

    void aWebPageIsKeptOut()
    {
        QWebSocket page("http://page.example");
        QSignalSpy connected(&page, &QWebSocket::connected);
        page.open(m_url);
        QTRY_COMPARE_WITH_TIMEOUT(page.state(), QAbstractSocket::UnconnectedState, patience);
        QVERIFY(connected.isEmpty());
    }
};

QTEST_GUILESS_MAIN(SocketsTest)
#include "sockets_test.moc"
