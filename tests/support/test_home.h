#pragma once

#include <QTemporaryDir>

namespace luofang::test {

/// A temporary folder with Chinese characters and a space in its path.
class Scratch {
public:
    [[nodiscard]] QString folder() const { return m_folder.filePath("落方 数据"); }
    [[nodiscard]] QString operator/(const QString& name) const { return folder() + '/' + name; }

private:
    QTemporaryDir m_folder;
};

/// From now on the player's files are kept here, also by the programs that the test starts.
class PlayerHome : public Scratch {
public:
    PlayerHome()
    {
#ifdef Q_OS_WIN
        _wputenv_s(L"LUOFANG_HOME", qUtf16Printable(folder()));
#else
        qputenv("LUOFANG_HOME", folder().toUtf8());
#endif
    }
};

} // namespace luofang::test
