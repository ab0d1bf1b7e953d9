#pragma once

#include "migration.h"

#include <QCoreApplication>
#include <QSqlDatabase>
#include <QSqlQuery>

#include <array>
#include <chrono>
#include <optional>

namespace luofang {

class Database;

/// What sets one of the player's SQLite files apart from the others.
struct Schema {
    int applicationId = 0;
    /// A new file takes every step. So does one that has lost its version by being dumped and
    /// restored, so a step must do no harm a second time. Reading takes none.
    Migrations<Database> steps;
    std::array<const char*, 2> knownBy{}; ///< tables, for such a file
    /// What is said of another program's file, and of a newer version's.
    QString (*foreignText)() = nullptr;
    QString (*newerText)() = nullptr;
    /// Puts a sound file in place of a damaged one, and returns what the player must be told.
    Result<QString> (*rescue)(const QString& path, const QString& cause) = nullptr;
};

/// One transaction on an SQLite file, for the thread that makes it. The first fault is
/// kept, and makes every later statement do nothing.
class Database {
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    enum class Use : std::uint8_t {
        Read,
        Write,  ///< brings the file to today's version first
        Create, ///< the same for a file that is new
        Rescue, ///< reads a damaged file, in which a statement that fails does not stop the next
    };
    using Work = std::function<void(Database&)>;
    using EachRow = std::function<void(const QSqlQuery&)>;

    /// Does all of `work` or none of it, and waits that long for another program to let go. An
    /// error of the kind `Invalid` means that the file is corrupt, or not of this schema.
    static Status transact(const QString& path, const Schema& schema, Use use,
                           std::chrono::milliseconds patience, const Work& work);

    /// Runs a statement with a value for each `?`, and says whether it got to its end.
    bool run(const QString& sql, const QVariantList& values = {}, const EachRow& eachRow = {});
    /// The first column of the last row, or 0.
    qint64 number(const QString& sql, const QVariantList& values = {});
    /// Reads every page, and so meets any damage that there is.
    void verify();

private:
    Database(QString path, const Schema& schema, Use use, std::chrono::milliseconds patience);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Whether the tables are there.
    bool begin();
    void upgradeFrom(int version);
    void fail(const QSqlError& error);

    QString m_path;
    const Schema& m_schema;
    Use m_use;
    QString m_connection;
    QSqlDatabase m_database;
    std::optional<Error> m_fault;
};

} // namespace luofang
