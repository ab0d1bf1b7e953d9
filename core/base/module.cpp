#include "module.h"

#include <QCoreApplication>
#include <QDir>
#include <QPluginLoader>

namespace luofang {

QObject* loadModule(const QString& name)
{
    // Qt looks beside the program by itself, which serves a build folder.
    const QDir installed(QCoreApplication::applicationDirPath() + "/" LUOFANG_MODULE_DIR);
    QObject* plugin = QPluginLoader(name).instance();
    return plugin ? plugin : QPluginLoader(installed.filePath(name)).instance();
}

} // namespace luofang
