#pragma once

// The standard streams. They carry the same bytes on every system: UTF-8, with bare line feeds.

#include <QString>

namespace luofang {

/// Call it before anything is read or printed.
void prepareConsole();

/// Writes a line to standard output or error, and flushes it. If the output cannot be written, the
/// program ends with status 1.
void printLine(const QString& text);
void printErrorLine(const QString& text);
/// Writes whole characters to standard output.
void printBytes(const QByteArray& bytes);

/// Ends the program at once, with a last line: an error, unless the status is 0. A Windows program
/// that has no console shows it in a box.
[[noreturn]] void leaveWith(const QString& text, int status);

} // namespace luofang
