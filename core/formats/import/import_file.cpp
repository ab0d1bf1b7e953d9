#include "import_file.h"

#include "core/base/files.h"
#include "core/formats/json_fields.h"
#include "jstris_reader.h"
#include "tetrio_reader.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace luofang {
namespace {

struct ImportFile {
    Q_DECLARE_TR_FUNCTIONS(ImportFile)
};

QString startOfImport(const QByteArray& bytes)
{
    // Only to tell the kind of file, so the character that this may cut in two does not matter.
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8));
    return QString(decoder(bytes.left(64 * 1024LL))).trimmed();
}

/// Where a Jstris code begins: at the start, however it is wrapped, or after words or markup.
qsizetype jstrisCodeIn(const QString& text)
{
    static const QRegularExpression code(R"((?<![\w+$?-])N4Ig[\w+$-]{12})");
    if (text.left(64).simplified().remove(' ').startsWith("N4Ig"))
        return 0;
    return text.startsWith('{') ? -1 : text.indexOf(code);
}

} // namespace

bool looksLikeImport(const QByteArray& bytes)
{
    static const QRegularExpression field(
        R"re("(replay|data|endcontext|c)"\s*+:\s*+[\[{]|"d"\s*+:\s*+")re");
    const QString start = startOfImport(bytes);
    return jstrisCodeIn(start) >= 0 || (start.startsWith('{') && start.contains(field));
}

Result<ImportedFile> readImport(const QByteArray& bytes)
{
    if (bytes.size() > importSizeLimit) {
        return Error{ImportFile::tr("The replay is too large: the limit is %1 MiB.")
                         .arg(importSizeLimit / 1024 / 1024)};
    }
    const Error unknown{ImportFile::tr("This is neither a TETR.IO replay nor a Jstris replay.")};
    const QString start = startOfImport(bytes);
    if (jstrisCodeIn(start) >= 0) {
        const Result<QString> code = decodeText(bytes);
        return code ? readJstrisCode(code->trimmed().mid(jstrisCodeIn(start))) : code.error();
    }
    if (!start.isEmpty() && !start.startsWith('{'))
        return unknown;

    const Result<QJsonObject> root = parseJsonObject(bytes);
    if (!root)
        return root.error();
    if (root->contains(u"replay") || root->contains(u"data"))
        return readTetrio(*root, bytes.size());
    if (root->contains(u"c") && root->contains(u"d"))
        return readJstris(*root);
    return unknown;
}

} // namespace luofang
