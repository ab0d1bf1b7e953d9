#include "history_database.h"

#include "core/base/files.h"
#include "history_schema.h"

#include <QFileInfo>
#include <QSqlError>

namespace luofang {
namespace {

constexpr int historyApplicationId = 0x4C664869;

/// SQLite's primary result codes.
enum class SqliteCode : std::uint8_t {
    BadStatement = 1,
    Busy = 5,
    ReadOnly = 8,
    Corrupt = 11,
    Full = 13,
    Constraint = 19,
    NotADatabase = 26,
};

} // namespace

Status HistoryDatabase::transact(const QString& path, Use use, std::chrono::milliseconds patience,
                                 const Work& work)
{
    // SQLite would take an empty file for a new one.
    if (use != Use::Create && QFileInfo(path).size() == 0)
        return Error{tr("It is empty.")};

    HistoryDatabase database(path, use, patience);
    if (database.begin())
        work(database);
    database.run("COMMIT");
    if (database.m_fault)
        return *database.m_fault;
    return Done{};
}

HistoryDatabase::HistoryDatabase(QString path, Use use, std::chrono::milliseconds patience)
    : m_path(std::move(path)), m_use(use),
      m_connection("history-" + QString::number(reinterpret_cast<quintptr>(this))),
      m_database(QSqlDatabase::addDatabase("QSQLITE", m_connection))
{
    m_database.setDatabaseName(m_path);
    m_database.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(patience.count()));
    if (!m_database.isValid()) {
        m_fault = Error{tr("Qt's SQLite driver is not installed, so there is no history."),
                        Error::Kind::Access};
    } else if (!m_database.open()) {
        fail(m_database.lastError());
    }
}

HistoryDatabase::~HistoryDatabase()
{
    // Closing rolls back whatever was not committed.
    m_database = {};
    QSqlDatabase::removeDatabase(m_connection);
}

bool HistoryDatabase::begin()
{
    if (m_use == Use::Rescue) {
        // With this, SQLite also opens a file that has lost its end.
        run("PRAGMA writable_schema = ON");
        run("BEGIN");
        return true;
    }

    run(m_use == Use::Read ? "BEGIN" : "BEGIN IMMEDIATE");
    const qint64 application = number("PRAGMA application_id");
    const qint64 version = number("PRAGMA user_version");
    const bool hasTables = number("SELECT count(*) FROM sqlite_master") > 0;
    const bool isOurs =
        application == historyApplicationId ||
        (application == 0 &&
         number("SELECT count(*) FROM sqlite_master WHERE name IN ('games', 'replays')") == 2);
    if (m_fault)
        return false;

    if (hasTables && !isOurs) {
        m_fault = Error{tr("It is not a history of games.")};
    } else if (version > historyMigrations().back().version) {
        m_fault = inFile(
            m_path,
            {tr("A newer version of Luofang wrote this history. It stays as it is, and this version can neither show it nor add to it."),
             Error::Kind::Newer});
    } else if (m_use == Use::Read) {
        return hasTables;
    } else if (version < historyMigrations().back().version) {
        upgradeFrom(static_cast<int>(version));
    }
    return !m_fault;
}

void HistoryDatabase::upgradeFrom(int version)
{
    if (m_use != Use::Create) {
        if (const Status kept = keepOldVersion(m_path, version); !kept) {
            m_fault = Error{kept.error().message, Error::Kind::Access};
            return;
        }
        // Closing the file that was copied has dropped this process's locks on it, by the rules
        // of POSIX. Nothing has been written yet, so a new transaction gets them back.
        run("ROLLBACK");
        run("BEGIN IMMEDIATE");
        version = static_cast<int>(number("PRAGMA user_version"));
    }
    migrate(*this, version, historyMigrations());
    run(QString("PRAGMA application_id = %1").arg(historyApplicationId));
    run(QString("PRAGMA user_version = %1")
            .arg(std::max(version, historyMigrations().back().version)));
}

bool HistoryDatabase::run(const QString& sql, const QVariantList& values, const EachRow& eachRow)
{
    if (m_fault)
        return false;
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    if (query.prepare(sql)) {
        for (const QVariant& value : values)
            query.addBindValue(value);
        if (query.exec() && eachRow) {
            while (query.next())
                eachRow(query);
        }
    }
    if (query.lastError().isValid())
        fail(query.lastError());
    return !query.lastError().isValid();
}

qint64 HistoryDatabase::number(const QString& sql, const QVariantList& values)
{
    qint64 found = 0;
    run(sql, values, [&](const QSqlQuery& row) { found = row.value(0).toLongLong(); });
    return found;
}

void HistoryDatabase::verify()
{
    QString verdict = "ok";
    run("PRAGMA integrity_check(1)", {},
        [&](const QSqlQuery& row) { verdict = row.value(0).toString(); });
    if (!m_fault && verdict != "ok")
        m_fault = Error{tr("SQLite reports: %1").arg(verdict.section('\n', -1))};
}

void HistoryDatabase::fail(const QSqlError& error)
{
    const auto code = static_cast<SqliteCode>(error.nativeErrorCode().toInt() & 0xFF);
    // What cannot be read is left behind by a rescue, but what is only locked must not be.
    if (m_use == Use::Rescue && code != SqliteCode::Busy)
        return;

    Error fault{tr("SQLite reports: %1").arg(error.databaseText()), Error::Kind::Access};
    switch (code) {
    case SqliteCode::Corrupt:
    case SqliteCode::NotADatabase: m_fault = Error{fault.message}; return;
    case SqliteCode::BadStatement:
    case SqliteCode::Constraint: break;
    case SqliteCode::Busy:
        fault = {tr("Another program is holding on to it."), Error::Kind::Busy};
        break;
    case SqliteCode::ReadOnly: fault.message = tr("It is read-only."); break;
    case SqliteCode::Full: fault.message = tr("The disk is full."); break;
    default:
        fault.message =
            tr("The disk may be full or read-only. SQLite reports: %1").arg(error.databaseText());
    }
    m_fault = inFile(m_path, fault);
}

} // namespace luofang
