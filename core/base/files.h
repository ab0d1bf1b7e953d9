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

/// UTF-8, or what a byte-order mark says; anything else is an error. UTF-16 needs no mark if it
/// begins with `expectedFirst`. Line ends become `\n`.
Result<QString> decodeText(const QByteArray& bytes, char16_t expectedFirst = 0);

/// The same error, with the file's name before its message.
Error inFile(const QString& path, Error error);

} // namespace luofang
