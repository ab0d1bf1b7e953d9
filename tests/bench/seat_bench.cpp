// Uses: CORE match_qt
//
// seat_bench [SECONDS] [COMMAND]: how a seat keeps up with a running game at the top speed of each
// rule set, and the most processor time that one turn of the interface thread's event loop takes.
// With a command, that program plays instead of the built-in bot.

#include "core/formats/presets.h"
#include "core/match/engine_player.h"
#include "core/match/program_player.h"
#include "core/match/seat_driver.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#include <cstdio>
#include <ctime>

using namespace luofang;

namespace {

double threadMillis()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

void measure(GameController& controller, Setup setup, double rate, std::chrono::seconds length)
{
    setup.handling = botHandling;
    controller.setRate(rate);
    controller.start({setup});
    QTimer::singleShot(length, Qt::PreciseTimer, [] {});
    const QDeadlineTimer end(length, Qt::PreciseTimer);
    double longest = 0;
    while (controller.isInPlay() && !end.hasExpired()) {
        const double before = threadMillis();
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        longest = std::max(longest, threadMillis() - before);
    }
    const Game& game = controller.game();
    const bool lost = game.isOver() && game.state().outcome != Outcome::Finished;
    std::printf("%-8s x%-2.0f %5d pieces %5d lines  %s  longest turn %.2f ms\n",
                setup.rules.id.c_str(), rate, game.stats().pieces, game.stats().lines,
                lost ? "lost " : "alive", longest);
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const std::chrono::seconds length{std::max(words.value(1, "10").toInt(), 1)};
    GameController controller;
    if (words.size() > 2) {
        ProgramPlayer program(words[2], Millis{50});
        const SeatDriver seat(controller, 0, program);
        measure(controller, presetSetup("modern", "versus", 1), 1, length);
        return 0;
    }

    EnginePlayer engine(skillOfLevel(highestBotLevel));
    const SeatDriver seat(controller, 0, engine);
    for (const QString& id : ruleSetIds()) {
        Setup setup = presetSetup(id, "marathon", 1);
        setup.startLevel = setup.rules.levels.highestStart;
        for (const double rate : {1.0, 8.0})
            measure(controller, setup, rate, length);
    }
    return 0;
}
