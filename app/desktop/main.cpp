#include "app/options/termination.h"
#include "core/base/language.h"
#include "debug_log.h"
#include "launch_options.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/window/main_window.h"

#include <QApplication>

using namespace luofang;

namespace {

/// Before the real application is made, so that help and faults need no display.
LaunchOptions readCommandLine(int argc, char** argv)
{
    if (argc < 2)
        return {};
    const QCoreApplication withoutDisplay(argc, argv);
    setLanguage(systemLanguage());
    return LaunchOptions::parse(QCoreApplication::arguments().mid(1));
}

QIcon windowIcon()
{
    QIcon icon;
    for (const int size : {32, 128})
        icon.addFile(QString(":/icons/luofang-%1.png").arg(size), {size, size});
    return icon;
}

} // namespace

int main(int argc, char* argv[])
{
    QCoreApplication::setApplicationName("luofang");
    QCoreApplication::setApplicationVersion(LUOFANG_VERSION);
    const LaunchOptions options = readCommandLine(argc, argv);

    QGuiApplication::setDesktopFileName("org.luofang.Luofang");
    const QApplication application(argc, argv);
    // Reading an image loads every image plugin, so the icon waits for the first picture.
    QTimer::singleShot(150, [] { QApplication::setWindowIcon(windowIcon()); });
    Services services;
    Appearance appearance(services.settings, options.language);
    MainWindow window(services, appearance);
    if (options.debug)
        logBoards(window.navigator());

    onTermination(window, [&window] {
        window.saveEverything();
        QCoreApplication::exit();
    });
#ifndef QT_NO_SESSIONMANAGER
    QObject::connect(&application, &QGuiApplication::commitDataRequest, &window,
                     &MainWindow::saveEverything);
#endif

    // A game that starts at once leaves an unfinished one on disk, for a later start.
    if (!options.game)
        window.navigator().recoverGames();
    window.show();
    if (options.game)
        window.navigator().play(*options.game);
    if (!options.documents.isEmpty()) {
        if (const Status status = window.documents().open(options.documents); !status) {
            printErrorLine("luofang: " + status.error().message);
            showMessage(&window, status.error().message);
        }
    }
    return QApplication::exec();
}
