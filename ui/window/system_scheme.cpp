#include "system_scheme.h"

#include <QPalette>
#include <QStyleHints>

#ifdef LUOFANG_PORTAL
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#endif

#if defined(Q_OS_WIN) && QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
#define LUOFANG_REGISTRY
#include <QAbstractNativeEventFilter>
#include <QSettings>
#include <qt_windows.h>
#endif

namespace luofang {

#ifdef LUOFANG_PORTAL
/// Before 6.5, Qt does not pass on what the desktop's portal says.
class SchemePortal : public QObject {
    Q_OBJECT

public:
    explicit SchemePortal(QObject* parent) : QObject(parent)
    {
        // The slots are matched by the names of their types.
        qRegisterMetaType<QDBusVariant>();
        auto call = QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop",
                                                   "/org/freedesktop/portal/desktop",
                                                   "org.freedesktop.portal.Settings", "Read");
        call << group << key;
        call.setAutoStartService(false);
        QDBusConnection bus = QDBusConnection::sessionBus();
        bus.callWithCallback(call, this, SLOT(takeAnswer(QDBusVariant)));
        bus.connect({}, call.path(), call.interface(), "SettingChanged", this,
                    SLOT(takeChange(QString, QString, QDBusVariant)));
    }

signals:
    void told(bool isDark);

private slots:
    void takeAnswer(const QDBusVariant& wrapped)
    {
        takeChange(group, key, wrapped.variant().value<QDBusVariant>());
    }
    void takeChange(const QString& changedGroup, const QString& changedKey,
                    const QDBusVariant& value)
    {
        constexpr uint prefersDark = 1;
        if (changedGroup == group && changedKey == key)
            emit told(value.variant().toUInt() == prefersDark);
    }

private:
    static constexpr auto group = "org.freedesktop.appearance";
    static constexpr auto key = "color-scheme";
};
#endif

#ifdef LUOFANG_REGISTRY
/// Nor does it pass on what Windows says.
class SchemeRegistry : public QObject, public QAbstractNativeEventFilter {
public:
    SchemeRegistry(QObject* parent, std::function<void(bool)> tell)
        : QObject(parent), m_tell(std::move(tell))
    {
        qGuiApp->installNativeEventFilter(this);
        read();
    }

    bool nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* /*result*/) override
    {
        if (static_cast<MSG*>(message)->message == WM_SETTINGCHANGE)
            read();
        return false;
    }

private:
    void read() const
    {
        const QSettings choices(
            R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
            QSettings::NativeFormat);
        m_tell(!choices.value("AppsUseLightTheme", true).toBool());
    }

    std::function<void(bool)> m_tell;
};
#endif

SystemScheme::SystemScheme([[maybe_unused]] bool asksDesktop)
    : m_isDark(QGuiApplication::palette().window().color().lightnessF() < 0.5)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const QStyleHints* hints = QGuiApplication::styleHints();
    m_isDark = m_isDark || hints->colorScheme() == Qt::ColorScheme::Dark;
    connect(hints, &QStyleHints::colorSchemeChanged, this,
            [this](Qt::ColorScheme scheme) { setDark(scheme == Qt::ColorScheme::Dark); });
#elif defined(LUOFANG_PORTAL)
    if (asksDesktop)
        connect(new SchemePortal(this), &SchemePortal::told, this, &SystemScheme::setDark);
#elif defined(LUOFANG_REGISTRY)
    if (asksDesktop)
        new SchemeRegistry(this, [this](bool dark) { setDark(dark); });
#endif
}

void SystemScheme::setDark(bool dark)
{
    if (std::exchange(m_isDark, dark) != dark)
        emit changed();
}

} // namespace luofang

#include "system_scheme.moc"
