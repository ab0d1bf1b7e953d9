#pragma once

#include "migration.h"

#include <QCoreApplication>
#include <QSqlDatabase>
#include <QSqlQuery>

#include <chrono>
#include <optional>

namespace luofang {

/// One transaction on the history's SQLite file, for the thread that makes it. The first fault is
/// kept, and makes every later statement do nothing.
class HistoryDatabase {
    Q_DECLARE_TR_FUNCTIONS(HistoryDatabase)

public:
    enum class Use : std::uint8_t {
        Read,
        Write,  ///< brings the file to today's version first
        Create, ///< the same for a file that is new
        Rescue, ///< reads a damaged file, in which a statement that fails does not stop the next
    };
    using Work = std::function<void(HistoryDatabase&)>;
    using EachRow = std::function<void(const QSqlQuery&)>;

    /// Does all of `work` or none of it, and waits that long for another program to let go. An
    /// error of the kind `Invalid` means that the file is corrupt, or no history at all.
    static Status transact(const QString& path, Use use, std::chrono::milliseconds patience,
                           const Work& work);

    /// Runs a statement with a value for each `?`, and says whether it got to its end.
    bool run(const QString& sql, const QVariantList& values = {}, const EachRow& eachRow = {});
    /// The first column of the last row, or 0.
    qint64 number(const QString& sql, const QVariantList& values = {});
    /// Reads every page, and so meets any damage that there is.
    void verify();

private:
    HistoryDatabase(QString path, Use use, std::chrono::milliseconds patience);
    ~HistoryDatabase();
    Q_DISABLE_COPY_MOVE(HistoryDatabase)

    /// Whether the tables are there.
    bool begin();
    void upgradeFrom(int version);
    void fail(const QSqlError& error);

    QString m_path;
    Use m_use;
    QString m_connection;
    QSqlDatabase m_database;
    std::optional<Error> m_fault;
};

} // namespace luofang
