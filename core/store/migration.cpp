#include "migration.h"

#include "user_files.h"

namespace luofang {

Status keepOldVersion(const QString& path, int version)
{
    return copyFile(path, path + ".version-" + QString::number(version));
}

} // namespace luofang
