#pragma once

#include "result.h"

#include <QByteArray>
#include <QString>

namespace luofang {

/// Reads a whole file, and refuses one of more than `limit` bytes without reading it all.
Result<QByteArray> readFile(const QString& path, qint64 limit);

/// Replaces a file in one step, making its folder if need be. On any failure, a full disk
/// included, the old content stays.
Status writeFile(const QString& path, const QByteArray& content);

/// Text as editors save it: UTF-8 or UTF-16, with or without a BOM. Line ends become `\n`.
QString decodeText(const QByteArray& bytes);

/// The same error, with the file's name before its message.
Error inFile(const QString& path, Error error);

} // namespace luofang
