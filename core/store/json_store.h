#pragma once

#include "migration.h"

#include <QJsonObject>

#include <optional>

namespace luofang {

/// One of the player's JSON files: its lock, its migrations, and what becomes of it when damaged.
/// The owner only says how its content is read and written.
class JsonStore {
public:
    /// Takes in the file's content, which is of today's version. An error of the kind `Invalid`
    /// means that the file is damaged; whatever was sound may have been taken in all the same.
    using Read = std::function<Status(const QByteArray&)>;
    /// The new content, or nothing to leave the file as it is.
    using Write = std::function<std::optional<QByteArray>()>;

    /// Touches no file.
    JsonStore(QString path, qint64 sizeLimit, Migrations<QJsonObject> migrations = {});

    /// Reads the file if there is one, and changes nothing.
    Status peek(const Read& read) const;
    /// The same, but a damaged file is set aside, which is no error. `read` may be called twice.
    Status load(const Read& read);
    /// Loads and then writes, while other running copies wait. A newer file stays as it is, and of
    /// an older one a copy is kept.
    Status change(const Read& read, const Write& write);

    /// What the player should be told, once: that a damaged file was set aside. Else empty.
    QString takeNotice() { return std::exchange(m_notice, {}); }

private:
    /// The version from which the content was migrated, if it was.
    using OldVersion = std::optional<int>;

    Result<OldVersion> readMigrated(const Read& read) const;

    QString m_path;
    qint64 m_sizeLimit;
    Migrations<QJsonObject> m_migrations;
    QString m_notice;
};

} // namespace luofang
