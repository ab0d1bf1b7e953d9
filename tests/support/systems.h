#pragma once

// What differs between the systems that the tests run on.

#include <QCoreApplication>
#include <QFileInfo>

namespace luofang::test {

#ifdef Q_OS_WIN
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

/// The running test, by the name that starts it again, under an emulator too.
inline QString ownProgram()
{
    const QFileInfo file(QCoreApplication::applicationFilePath());
    return file.absolutePath() + '/' + file.baseName();
}

} // namespace luofang::test
