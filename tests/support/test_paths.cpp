#include "test_paths.h"

namespace luofang::test {

QString sourcePath(const QString& relative)
{
    return LUOFANG_SOURCE_DIR "/" + relative;
}

QString sharedPath(const QString& relative)
{
    return qEnvironmentVariable("LUOFANG_SHARED", sourcePath("../shared")) + '/' + relative;
}

QString programPath(const QString& name)
{
    return LUOFANG_BIN_DIR "/" + name;
}

} // namespace luofang::test
