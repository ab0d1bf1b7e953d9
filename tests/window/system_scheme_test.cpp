// Light and dark, as a desktop's portal tells of them, on a bus of the test's own.

#include "ui/window/system_scheme.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QDBusVirtualObject>

namespace {

class DarkPortal : public QDBusVirtualObject {
public:
    [[nodiscard]] QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override
    {
        // The portal wraps its answer twice.
        const QVariant dark = QVariant::fromValue(QDBusVariant(1U));
        return call.member() == "Read" && call.arguments().value(1) == "color-scheme" &&
               bus.send(call.createReply(QVariant::fromValue(QDBusVariant(dark))));
    }
};

} // namespace
#endif

class SystemSchemeTest : public QObject {
    Q_OBJECT

private slots:
    void followsThePortal()
    {
#ifdef QT_DBUS_LIB
        const QTemporaryDir folder;
        const QString address = "unix:path=" + folder.filePath("bus");
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--print-address", "--address=" + address});
        const auto stop = qScopeGuard([&] {
            daemon.kill();
            daemon.waitForFinished();
        });
        QVERIFY(daemon.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());

        const QString path = "/org/freedesktop/portal/desktop";
        DarkPortal portal;
        QDBusConnection bus = QDBusConnection::connectToBus(address, "portal");
        QVERIFY(bus.registerVirtualObject(path, &portal));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));

        const luofang::SystemScheme scheme(true);
        QVERIFY(!scheme.isDark());
        QTRY_VERIFY(scheme.isDark());
        auto change =
            QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings", "SettingChanged");
        change << "org.freedesktop.appearance" << "color-scheme"
               << QVariant::fromValue(QDBusVariant(0U));
        QTRY_VERIFY(bus.send(change) && !scheme.isDark());
#else
        QSKIP("Here Qt itself asks the desktop.");
#endif
    }
};

QTEST_MAIN(SystemSchemeTest)
#include "system_scheme_test.moc"
