#include "database_file.h"

#include "core/base/files.h"
#include "user_files.h"

#include <QFileInfo>

namespace luofang {
namespace {

bool isDamage(const Status& status)
{
    return !status && status.error().kind == Error::Kind::Invalid;
}

/// The folder must be locked.
Status pastDamage(const DatabaseFile& file, Database::Use use, const Database::Work& work)
{
    Status status = Database::transact(file.path, *file.schema, use, file.patience, work);
    if (!isDamage(status))
        return status;
    if (!file.onRescue)
        return inFile(file.path, status.error());
    const Result<QString> notice = file.schema->rescue(file.path, status.error().message);
    if (!notice)
        return notice.error();
    file.onRescue(*notice);
    return Database::transact(file.path, *file.schema, use, file.patience, work);
}

} // namespace

Status DatabaseFile::read(const Database::Work& work) const
{
    if (!QFileInfo::exists(path))
        return Done{};
    Status status = Database::transact(path, *schema, Database::Use::Read, patience, work);
    if (!isDamage(status))
        return status;
    if (!onRescue)
        return inFile(path, status.error());

    // Another copy may have met the same damage, and made a new file since.
    const auto lock = lockForChange(path, patience);
    return lock ? pastDamage(*this, Database::Use::Read, work) : lock.error();
}

Status DatabaseFile::write(const Database::Work& work) const
{
    // SQLite's own waiting backs off so far that a busy copy could keep this one out for good.
    const auto lock = lockForChange(path, patience);
    if (!lock)
        return lock.error();
    if (!QFileInfo::exists(path)) {
        if (Status created = createDatabase(path, *schema); !created)
            return created;
    }
    return pastDamage(*this, Database::Use::Write, work);
}

Result<QString> draftDatabase(const QString& path, const Schema& schema, const Database::Work& fill)
{
    const QString draft = path + ".new";
    for (const char* suffix : {"", "-journal"})
        QFile::remove(draft + suffix);
    if (const Status status = Database::transact(draft, schema, Database::Use::Create, {}, fill);
        !status) {
        QFile::remove(draft);
        return Error{status.error().message, Error::Kind::Access};
    }
    return draft;
}

Status createDatabase(const QString& path, const Schema& schema)
{
    const Result<QString> draft = draftDatabase(path, schema, [](Database&) {});
    if (!draft)
        return draft.error();
    // SQLite would play the journal of a file that is gone into the new one.
    QFile::remove(path + "-journal");
    return moveFile(*draft, path);
}

} // namespace luofang
