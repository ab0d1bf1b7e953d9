#include "database.h"

#include "core/base/files.h"

#include <QFileInfo>
#include <QSqlError>

namespace luofang {
namespace {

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

Status Database::transact(const QString& path, const Schema& schema, Use use,
                          std::chrono::milliseconds patience, const Work& work)
{
    // SQLite would take an empty file for a new one.
    if (use != Use::Create && QFileInfo(path).size() == 0)
        return Error{tr("It is empty.")};

    Database database(path, schema, use, patience);
    if (database.begin())
        work(database);
    database.run("COMMIT");
    if (database.m_fault)
        return *database.m_fault;
    return Done{};
}

Database::Database(QString path, const Schema& schema, Use use, std::chrono::milliseconds patience)
    : m_path(std::move(path)), m_schema(schema), m_use(use),
      m_connection("database-" + QString::number(reinterpret_cast<quintptr>(this))),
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

Database::~Database()
{
    // Closing rolls back whatever was not committed.
    m_database = {};
    QSqlDatabase::removeDatabase(m_connection);
}

bool Database::begin()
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
        application == m_schema.applicationId ||
        (application == 0 && number("SELECT count(*) FROM sqlite_master WHERE name IN (?, ?)",
                                    {m_schema.knownBy[0], m_schema.knownBy[1]}) == 2);
    if (m_fault)
        return false;

    if (hasTables && !isOurs) {
        m_fault = Error{m_schema.foreignText()};
    } else if (version > m_schema.steps.back().version) {
        m_fault = inFile(m_path, {m_schema.newerText(), Error::Kind::Newer});
    } else if (m_use == Use::Read) {
        return hasTables;
    } else if (version < m_schema.steps.back().version) {
        upgradeFrom(static_cast<int>(version));
    }
    return !m_fault;
}

void Database::upgradeFrom(int version)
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
    migrate(*this, version, m_schema.steps);
    run(QString("PRAGMA application_id = %1").arg(m_schema.applicationId));
    run(QString("PRAGMA user_version = %1").arg(std::max(version, m_schema.steps.back().version)));
}

bool Database::run(const QString& sql, const QVariantList& values, const EachRow& eachRow)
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

qint64 Database::number(const QString& sql, const QVariantList& values)
{
    qint64 found = 0;
    run(sql, values, [&](const QSqlQuery& row) { found = row.value(0).toLongLong(); });
    return found;
}

void Database::verify()
{
    QString verdict = "ok";
    run("PRAGMA integrity_check(1)", {},
        [&](const QSqlQuery& row) { verdict = row.value(0).toString(); });
    if (!m_fault && verdict != "ok")
        m_fault = Error{tr("SQLite reports: %1").arg(verdict.section('\n', -1))};
}

void Database::fail(const QSqlError& error)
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
