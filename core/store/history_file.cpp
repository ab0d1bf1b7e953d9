#include "history_file.h"

#include "core/base/files.h"
#include "history_rescue.h"
#include "user_files.h"

#include <QFileInfo>

namespace luofang {
namespace {

bool isDamage(const Status& status)
{
    return !status && status.error().kind == Error::Kind::Invalid;
}

/// The folder must be locked.
Status pastDamage(const HistoryFile& file, HistoryDatabase::Use use,
                  const HistoryDatabase::Work& work)
{
    Status status = HistoryDatabase::transact(file.path, use, file.patience, work);
    if (!isDamage(status))
        return status;
    if (!file.onRescue)
        return inFile(file.path, status.error());
    const Result<QString> notice = rescueHistory(file.path, status.error().message);
    if (!notice)
        return notice.error();
    file.onRescue(*notice);
    return HistoryDatabase::transact(file.path, use, file.patience, work);
}

} // namespace

Status HistoryFile::read(const HistoryDatabase::Work& work) const
{
    if (!QFileInfo::exists(path))
        return Done{};
    Status status = HistoryDatabase::transact(path, HistoryDatabase::Use::Read, patience, work);
    if (!isDamage(status))
        return status;
    if (!onRescue)
        return inFile(path, status.error());

    // Another copy may have met the same damage, and made a new file since.
    const auto lock = lockForChange(path, patience);
    return lock ? pastDamage(*this, HistoryDatabase::Use::Read, work) : lock.error();
}

Status HistoryFile::write(const HistoryDatabase::Work& work) const
{
    // SQLite's own waiting backs off so far that a busy copy could keep this one out for good.
    const auto lock = lockForChange(path, patience);
    if (!lock)
        return lock.error();
    if (!QFileInfo::exists(path)) {
        if (Status created = createHistory(path); !created)
            return created;
    }
    return pastDamage(*this, HistoryDatabase::Use::Write, work);
}

} // namespace luofang
