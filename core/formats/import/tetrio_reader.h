#pragma once

#include "import_file.h"

#include <QJsonObject>

namespace luofang {

/// Reads a `.ttr` or `.ttrm` file of either layout. Its size bounds the work that it may cause.
Result<ImportedFile> readTetrio(const QJsonObject& root, qsizetype fileSize);

} // namespace luofang
