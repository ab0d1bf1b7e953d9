#include "console.h"

#include <QCoreApplication>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <optional>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#endif

namespace luofang {
namespace {

struct Console {
    Q_DECLARE_TR_FUNCTIONS(Console)
};

#ifdef Q_OS_WIN

/// A program with a window gets no console, but may borrow the one that it was started from. Null
/// if the stream leads nowhere.
HANDLE handleOf(std::FILE* stream)
{
    const DWORD which = stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE;
    if (GetFileType(GetStdHandle(which)) == FILE_TYPE_UNKNOWN)
        AttachConsole(ATTACH_PARENT_PROCESS);
    return GetFileType(GetStdHandle(which)) == FILE_TYPE_UNKNOWN ? nullptr : GetStdHandle(which);
}

/// A console takes UTF-16 whatever its code page, which is the shell's and not ours to change.
std::optional<QString> tryWriting(std::FILE* stream, const QByteArray& bytes)
{
    const HANDLE handle = handleOf(stream);
    if (!handle)
        return std::nullopt;
    DWORD unused = 0;
    const QString text = QString::fromUtf8(bytes);
    const BOOL written =
        GetConsoleMode(handle, &unused)
            ? WriteConsoleW(handle, text.utf16(), static_cast<DWORD>(text.size()), &unused, nullptr)
            : WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &unused, nullptr);
    return written ? std::nullopt : std::optional{qt_error_string()};
}

#else

/// The cause, if it fails.
std::optional<QString> tryWriting(std::FILE* stream, const QByteArray& bytes)
{
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.data(), 1, size, stream) == size && std::fflush(stream) == 0)
        return std::nullopt;
    return qt_error_string(errno);
}

#endif

} // namespace

void prepareConsole()
{
#ifdef Q_OS_WIN
    // As text, a pipe would end at the byte 26, which UTF-16 has in "会" and many more.
    if (!_isatty(_fileno(stdin)))
        _setmode(_fileno(stdin), _O_BINARY);
#endif
}

void printLine(const QString& text)
{
    printBytes(text.toUtf8() + '\n');
}

void printErrorLine(const QString& text)
{
    tryWriting(stderr, text.toUtf8() + '\n');
}

void printBytes(const QByteArray& bytes)
{
    if (const std::optional<QString> cause = tryWriting(stdout, bytes)) {
        leaveWith(QCoreApplication::applicationName() + ": " +
                      Console::tr("The output could not be written: %1").arg(*cause),
                  1);
    }
}

void leaveWith(const QString& text, int status)
{
#ifdef Q_OS_WIN
    if (!handleOf(status == 0 ? stdout : stderr)) {
        MessageBoxW(nullptr, qUtf16Printable(text), L"Luofang",
                    status == 0 ? MB_ICONINFORMATION : MB_ICONERROR);
    }
#endif
    if (status == 0)
        printLine(text);
    else
        printErrorLine(text);
    // Without the destructors of a Qt application that is still on the stack.
    std::_Exit(status);
}

} // namespace luofang
