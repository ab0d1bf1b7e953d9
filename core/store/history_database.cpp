#include "history_database.h"

#include "files.h"

#include <QFileInfo>
#include <QSqlError>

namespace luofang {
namespace {

constexpr int historyVersion = 1;
constexpr int historyApplicationId = 0x4C664869;

// docs/storage.md describes the columns.
constexpr std::array historySchema{
    R"(CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, played_at INTEGER NOT NULL,
        name TEXT NOT NULL, opponent TEXT,
        rules_digest TEXT NOT NULL, mode TEXT NOT NULL, day INTEGER NOT NULL,
        rules TEXT NOT NULL, rules_name TEXT NOT NULL,
        ranking INTEGER NOT NULL, merit INTEGER, assisted INTEGER NOT NULL, outcome INTEGER,
        score INTEGER NOT NULL, lines INTEGER NOT NULL,
        level INTEGER NOT NULL, lowest_level INTEGER NOT NULL,
        pieces INTEGER NOT NULL, keys INTEGER NOT NULL, attack INTEGER NOT NULL,
        time INTEGER NOT NULL, grade TEXT NOT NULL, splits TEXT NOT NULL))",
    "CREATE INDEX games_by_merit ON games (rules_digest, mode, day, merit DESC)",
    "CREATE INDEX games_by_date ON games (played_at)",
    "CREATE TABLE replays (game INTEGER PRIMARY KEY, content BLOB NOT NULL)",
};

/// SQLite's primary result codes.
enum class SqliteCode : std::uint8_t {
    BadStatement = 1,
    Busy = 5,
    ReadOnly = 8,
    Corrupt = 11,
    Full = 13,
    NotADatabase = 26,
};

} // namespace

Status HistoryDatabase::transact(const QString& path, Use use, const Work& work)
{
    if (use == Use::Read && !QFileInfo::exists(path))
        return Done{};

    HistoryDatabase database(path);
    if (database.begin(use))
        work(database);
    database.run("COMMIT");
    if (database.m_fault)
        return *database.m_fault;
    return Done{};
}

HistoryDatabase::HistoryDatabase(QString path)
    : m_path(std::move(path)),
      m_connection("history-" + QString::number(reinterpret_cast<quintptr>(this))),
      m_database(QSqlDatabase::addDatabase("QSQLITE", m_connection))
{
    m_database.setDatabaseName(m_path);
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

bool HistoryDatabase::begin(Use use)
{
    run(use == Use::Write ? "BEGIN IMMEDIATE" : "BEGIN");
    const qint64 application = number("PRAGMA application_id");
    const qint64 version = number("PRAGMA user_version");
    if (m_fault)
        return false;

    if (application == historyApplicationId && version == historyVersion)
        return true;
    if (application == historyApplicationId && version > historyVersion) {
        m_fault = inFile(
            m_path,
            {tr("A newer version of Luofang wrote this history. It stays as it is, and this version can neither show it nor add to it."),
             Error::Kind::Newer});
        return false;
    }
    if (number("SELECT count(*) FROM sqlite_master") > 0) {
        m_fault = Error{tr("It is not a history of games.")};
        return false;
    }
    if (use == Use::Read)
        return false;

    run(QString("PRAGMA application_id = %1").arg(historyApplicationId));
    run(QString("PRAGMA user_version = %1").arg(historyVersion));
    for (const char* statement : historySchema)
        run(statement);
    return true;
}

void HistoryDatabase::run(const QString& sql, const QVariantList& values, const EachRow& eachRow)
{
    if (m_fault)
        return;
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
}

qint64 HistoryDatabase::number(const QString& sql, const QVariantList& values)
{
    qint64 found = 0;
    run(sql, values, [&](const QSqlQuery& row) { found = row.value(0).toLongLong(); });
    return found;
}

void HistoryDatabase::fail(const QSqlError& error)
{
    QString cause;
    switch (static_cast<SqliteCode>(error.nativeErrorCode().toInt() & 0xFF)) {
    case SqliteCode::BadStatement:
    case SqliteCode::Corrupt:
    case SqliteCode::NotADatabase:
        m_fault = Error{tr("SQLite reports: %1").arg(error.databaseText())};
        return;
    case SqliteCode::Busy: cause = tr("Another program is holding on to it."); break;
    case SqliteCode::ReadOnly: cause = tr("It is read-only."); break;
    case SqliteCode::Full: cause = tr("The disk is full."); break;
    default:
        cause =
            tr("The disk may be full or read-only. SQLite reports: %1").arg(error.databaseText());
    }
    m_fault = inFile(m_path, {cause, Error::Kind::Access});
}

} // namespace luofang
