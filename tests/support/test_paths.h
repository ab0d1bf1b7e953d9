#pragma once

#include <QString>

namespace luofang::test {

/// A file of the checkout.
QString sourcePath(const QString& relative);

/// A file of the outside test data in `../shared`, or in `$LUOFANG_SHARED`. Skip if it is not
/// there.
QString sharedPath(const QString& relative);

/// A built program, such as `luofang-cli`.
QString programPath(const QString& name);

} // namespace luofang::test
