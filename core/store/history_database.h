#pragma once

#include "result.h"

#include <QCoreApplication>
#include <QSqlDatabase>
#include <QSqlQuery>

#include <functional>
#include <optional>

namespace luofang {

/// One transaction on the history's SQLite file, for the thread that makes it. The first fault is
/// kept, and makes every later statement do nothing.
class HistoryDatabase {
    Q_DECLARE_TR_FUNCTIONS(HistoryDatabase)

public:
    enum class Use : std::uint8_t { Read, Write };
    using Work = std::function<void(HistoryDatabase&)>;
    using EachRow = std::function<void(const QSqlQuery&)>;

    /// Does all of `work` or none of it. Writing makes the file and its tables; reading skips the
    /// work if they are not there. An error of the kind `Invalid` means that the file is damaged.
    static Status transact(const QString& path, Use use, const Work& work);

    /// Runs a statement with a value for each `?`.
    void run(const QString& sql, const QVariantList& values = {}, const EachRow& eachRow = {});
    /// The first column of the last row, or 0.
    qint64 number(const QString& sql, const QVariantList& values = {});

private:
    explicit HistoryDatabase(QString path);
    ~HistoryDatabase();
    Q_DISABLE_COPY_MOVE(HistoryDatabase)

    /// Whether the tables are there.
    bool begin(Use use);
    void fail(const QSqlError& error);

    QString m_path;
    QString m_connection;
    QSqlDatabase m_database;
    std::optional<Error> m_fault;
};

} // namespace luofang
