#include "files.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
#include <QStringDecoder>
#include <QThread>

namespace luofang {
namespace {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

QString shown(const QString& path)
{
    return QDir::toNativeSeparators(path);
}

} // namespace

Result<QByteArray> readFile(const QString& path, qint64 limit)
{
    const auto failure = [&](const QString& cause) {
        return Error{Files::tr("Cannot read “%1”: %2").arg(shown(path), cause),
                     Error::Kind::Access};
    };
    if (QFileInfo(path).isDir())
        return failure(Files::tr("it is a folder."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(file.errorString());

    // A pipe has no size, so the limit is checked while reading too.
    QByteArray bytes;
    while (file.size() <= limit && bytes.size() <= limit) {
        constexpr qint64 chunkSize = 64 * 1024LL;
        const QByteArray chunk = file.read(chunkSize);
        if (file.error() != QFile::NoError)
            return failure(file.errorString());
        if (chunk.isEmpty())
            return bytes;
        bytes += chunk;
    }
    return Error{Files::tr("“%1” is too large: the limit is %2.")
                     .arg(shown(path), QLocale().formattedDataSize(limit, 0))};
}

Status writeFile(const QString& path, const QByteArray& content)
{
    QFileInfo(path).dir().mkpath(".");
    // Windows replaces no file that is open, and a reader or a virus scanner has it for a moment.
    constexpr int mostTries = 10;
    for (int tries = 1;; ++tries) {
        QSaveFile file(path);
        // On a full disk `commit` alone reports success and leaves an empty file.
        if (file.open(QIODevice::WriteOnly) && file.write(content) == content.size() &&
            file.flush() && file.commit())
            return Done{};
        if (file.error() != QFile::RenameError || tries == mostTries)
            return Error{Files::tr("Cannot save “%1”: %2").arg(shown(path), file.errorString()),
                         Error::Kind::Access};
        QThread::msleep(20);
    }
}

Result<QString> decodeText(const QByteArray& bytes, char16_t expectedFirst)
{
    const auto encoding =
        QStringConverter::encodingForData(bytes, expectedFirst).value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    // Qt's decoders let half a character of UTF-16 pass, and take zero bytes for text.
    const bool isCut = encoding != QStringConverter::Utf8 && bytes.size() % 2 != 0;
    if (decoder.hasError() || isCut || !text.isValidUtf16() || text.contains(QChar::Null))
        return Error{Files::tr("The text cannot be read. The file must be saved as UTF-8.")};
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

Error inFile(const QString& path, Error error)
{
    error.message = Files::tr("%1: %2").arg(shown(path), error.message);
    return error;
}

} // namespace luofang
