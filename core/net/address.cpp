#include "address.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace luofang::net {
namespace {

struct TypedAddress {
    Q_DECLARE_TR_FUNCTIONS(TypedAddress)
};

/// Without what a Chinese keyboard, or a copy out of a message, adds.
QString tidied(const QString& typed)
{
    static const QRegularExpression wrapping(R"(^[\s"'<“”‘’「」]+|[\s"'>“”‘’「」.,]+$|\p{Cf})");
    return typed.normalized(QString::NormalizationForm_KC).replace(u'。', u'.').remove(wrapping);
}

QUrl urlOf(QString text)
{
    if (!text.contains("://")) {
        if (text.count(':') > 1 && !text.startsWith('['))
            text = '[' + text + ']';
        text.prepend("ws://");
    }
    // An IPv6 zone, as systems print it.
    static const QRegularExpression zone(R"(%(?!25[^\]])(?=[^\]]+\]))");
    return {text.replace(zone, "%25"), QUrl::StrictMode};
}

} // namespace

Result<QUrl> parseAddress(const QString& typed)
{
    if (typed.size() > longestAddress)
        return Error{TypedAddress::tr("An address has at most %1 characters.").arg(longestAddress)};
    const QString text = tidied(typed);
    if (text.isEmpty())
        return Error{TypedAddress::tr("Type the address that the host’s room shows.")};

    QUrl url = urlOf(text);
    if (url.scheme().startsWith("http"))
        url.setScheme("ws" + url.scheme().mid(4));
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0 || !url.userInfo().isEmpty() ||
        url.hasFragment() || (url.scheme() != "ws" && url.scheme() != "wss")) {
        return Error{
            TypedAddress::tr("“%1” is not an address. Give a name or a number, and perhaps "
                             "a port from 1 to 65535, such as 192.168.1.20:%2.")
                .arg(text, QString::number(usualPort))};
    }
    if (!text.contains("://"))
        url.setPort(url.port(usualPort));
    return url;
}

QString addressText(const QUrl& url)
{
    const bool isPlain = url.scheme() == "ws" && url.path().isEmpty() && url.port() > 0;
    return (isPlain ? url.authority() : url.toString()).replace("%25", "%");
}

Result<Endpoint> parseEndpoint(const QString& typed)
{
    static const QRegularExpression portAlone(R"(^\*?:?(\d+)$)");
    static const QRegularExpression numeric(R"(^(\d+\.){3}\d+$|:)");
    const QString text = tidied(typed.left(longestAddress));
    if (text.isEmpty())
        return Endpoint{};
    const QRegularExpressionMatch port = portAlone.match(text);
    const QUrl url = urlOf(port.hasMatch() ? "0.0.0.0:" + port.captured(1) : text);
    const QString host = url.host() == "localhost" ? "127.0.0.1" : url.host().replace("%25", "%");
    if (!url.isValid() || text.contains('/') || text.contains('@') || !host.contains(numeric)) {
        return Error{
            TypedAddress::tr("“%1” is nowhere to listen. Give one of this computer’s numeric "
                             "addresses, a port up to 65535, or both, such as 127.0.0.1:%2.")
                .arg(text, QString::number(usualPort))};
    }
    return Endpoint{port.hasMatch() ? QString() : host, static_cast<quint16>(url.port(usualPort))};
}

} // namespace luofang::net
