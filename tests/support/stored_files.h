#pragma once

// Reading files, and meddling with them behind the product's back.

#include "core/base/files.h"
#include "test_home.h"
#include "test_paths.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSqlDatabase>
#include <QSqlQuery>

namespace luofang::test {

inline QByteArray contentOf(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path, 1 << 30);
    return bytes ? *bytes : QByteArray();
}

inline QList<QJsonObject> jsonLines(const QString& path)
{
    QList<QJsonObject> lines;
    for (const QByteArray& line : contentOf(path).split('\n')) {
        if (!line.isEmpty())
            lines.append(QJsonDocument::fromJson(line).object());
    }
    return lines;
}

inline QByteArray frozenSample(const QString& name)
{
    return contentOf(sourcePath("tests/store/samples/" + name));
}

/// The content of each file that was set aside from `path`, oldest first.
inline QByteArrayList setAsideFrom(const QString& path)
{
    const QFileInfo file(path);
    QByteArrayList contents;
    for (const QFileInfo& kept : file.dir().entryInfoList({file.fileName() + ".damaged-*"}))
        contents.append(contentOf(kept.filePath()));
    return contents;
}

/// Another program's connection to an SQLite file.
class OtherProgram {
public:
    explicit OtherProgram(const QString& path)
        : m_database(QSqlDatabase::addDatabase("QSQLITE", "other"))
    {
        m_database.setDatabaseName(path);
        m_database.open();
    }
    ~OtherProgram()
    {
        m_database = {};
        QSqlDatabase::removeDatabase("other");
    }
    Q_DISABLE_COPY_MOVE(OtherProgram)

    [[nodiscard]] bool run(const QString& sql) const { return QSqlQuery(m_database).exec(sql); }

private:
    QSqlDatabase m_database;
};

} // namespace luofang::test
