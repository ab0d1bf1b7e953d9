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

bool startsJstrisCode(const QString& start)
{
    return start.left(64).simplified().remove(' ').startsWith("N4Ig");
}

} // namespace

bool looksLikeImport(const QByteArray& bytes)
{
    static const QRegularExpression field(
        R"re("(replay|data|endcontext|c)"\s*+:\s*+[\[{]|"d"\s*+:\s*+")re");
    const QString start = startOfImport(bytes);
    return startsJstrisCode(start) || (start.startsWith('{') && start.contains(field));
}

Result<ImportedFile> readImport(const QByteArray& bytes)
{
    if (bytes.size() > importSizeLimit) {
        return Error{ImportFile::tr("The replay is too large: the limit is %1 MiB.")
                         .arg(importSizeLimit / 1024 / 1024)};
    }
    const Error unknown{ImportFile::tr("This is neither a TETR.IO replay nor a Jstris replay.")};
    const QString start = startOfImport(bytes);
    if (startsJstrisCode(start)) {
        const Result<QString> code = decodeText(bytes);
        return code ? readJstrisCode(*code) : code.error();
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
