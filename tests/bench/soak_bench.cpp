// Uses: WIDGETS board match_qt

// The bot plays in a window, sped up, for as many pieces as the argument says (100,000 by default).
// Resident memory should grow only by the recorded inputs. It reads /proc, so it needs Linux.

#include "core/base/files.h"
#include "core/formats/presets.h"
#include "core/match/engine_player.h"
#include "core/match/game_controller.h"
#include "core/match/seat_driver.h"
#include "ui/board/game_view.h"

#include <QApplication>

#include <cstdio>

using namespace luofang;

namespace {

double residentMiB()
{
    const auto status = readFile("/proc/self/status", 1 << 20);
    const QString line =
        status ? QString(*status).section("VmRSS:", 1).section("kB", 0, 0) : QString();
    return line.toDouble() / 1024;
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    const int pieces = QApplication::arguments().value(1, "100000").toInt();
    applyTheme(ThemeId::Ink);

    GameController controller;
    EnginePlayer engine(Skill{.limits = {.nodes = 200}, .thinking = Millis{100}});
    const SeatDriver bot(controller, 0, engine);
    GameView view;
    view.follow(&controller);
    view.resize(800, 600);
    view.show();

    QObject::connect(&controller, &GameController::pieceLocked, &view, [&] {
        const int played = controller.game().stats().pieces;
        if (played % std::max(1, pieces / 10) == 0) {
            const double resident = residentMiB();
            const std::size_t inputs = controller.match().recording().inputs.size();
            std::printf("%7d pieces: %.1f MiB resident, of which %.1f MiB are inputs\n", played,
                        resident, static_cast<double>(inputs * sizeof(Input)) / (1 << 20));
        }
        if (played >= pieces)
            QApplication::exit();
    });
    QObject::connect(&controller, &GameController::stateChanged, &controller,
                     &GameController::resume, Qt::QueuedConnection);

    Setup setup = presetSetup("modern", "zen", 1);
    setup.mode.fixedSpeed = true;
    setup.handling = botHandling;
    controller.setRate(200);
    controller.start({setup});
    return QApplication::exec();
}
