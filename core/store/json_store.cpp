#include "json_store.h"

#include "core/base/files.h"
#include "core/formats/json_fields.h"
#include "user_files.h"

#include <QDir>
#include <QJsonDocument>
#include <QLocale>

namespace luofang {

JsonStore::JsonStore(QString path, qint64 sizeLimit, Migrations<QJsonObject> migrations)
    : m_path(std::move(path)), m_sizeLimit(sizeLimit), m_migrations(std::move(migrations))
{
}

Result<JsonStore::OldVersion> JsonStore::readMigrated(const Read& read) const
{
    if (!QFileInfo::exists(m_path))
        return OldVersion{};
    Result<QByteArray> bytes = readFile(m_path, m_sizeLimit);
    if (!bytes)
        return bytes.error();

    OldVersion old;
    if (!m_migrations.empty()) {
        Result<QJsonObject> object = parseJsonObject(*bytes);
        if (!object)
            return object.error();
        const QString key = object->keys().filter("version", Qt::CaseInsensitive).value(0);
        const int version = object->value(key).toInt();
        if (version > 0 && version < m_migrations.back().version) {
            old = version;
            migrate(*object, version, m_migrations);
            object->insert(key, m_migrations.back().version);
            *bytes = QJsonDocument(*object).toJson(QJsonDocument::Compact);
        }
    }
    if (const Status status = read(*bytes); !status) {
        return status.error().kind == Error::Kind::Newer ? inFile(m_path, status.error())
                                                         : status.error();
    }
    return old;
}

Status JsonStore::peek(const Read& read) const
{
    if (const Result<OldVersion> found = readMigrated(read); !found)
        return found.error();
    return Done{};
}

Status JsonStore::load(const Read& read)
{
    Status status = peek(read);
    if (status || status.error().kind != Error::Kind::Invalid)
        return status;
    return change(read, [] { return std::nullopt; });
}

Status JsonStore::change(const Read& read, const Write& write)
{
    const auto lock = lockForChange(m_path);
    if (!lock)
        return lock.error();

    const Result<OldVersion> found = readMigrated(read);
    if (!found) {
        if (found.error().kind != Error::Kind::Invalid)
            return found.error();
        const Result<QString> kept = setAside(m_path, found.error().message);
        if (!kept)
            return kept.error();
        m_notice = *kept;
    }

    const std::optional<QByteArray> content = write();
    if (!content)
        return Done{};
    // A file that could not be read again must not replace a sound one.
    if (content->size() > m_sizeLimit) {
        return Error{QCoreApplication::translate("JsonStore", "%1 is full: the limit is %2.")
                         .arg(QDir::toNativeSeparators(m_path),
                              QLocale().formattedDataSize(m_sizeLimit, 0))};
    }
    if (found && *found) {
        if (Status kept = keepOldVersion(m_path, **found); !kept)
            return kept;
    }
    return writeFile(m_path, *content);
}

} // namespace luofang
