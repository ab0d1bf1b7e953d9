#include "system_scheme.h"

#include <QPalette>
#include <QStyleHints>

#ifdef LUOFANG_PORTAL
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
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
#endif
}

void SystemScheme::setDark(bool dark)
{
    if (std::exchange(m_isDark, dark) != dark)
        emit changed();
}

} // namespace luofang

#include "system_scheme.moc"
