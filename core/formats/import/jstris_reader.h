#pragma once

#include "import_file.h"

#include <QJsonObject>

namespace luofang {

/// Reads a replay code, in which white space is ignored.
Result<ImportedFile> readJstrisCode(const QString& text);

/// Reads the object `{c, d}` that a code unpacks to.
Result<ImportedFile> readJstris(const QJsonObject& root);

} // namespace luofang
