// Uses: CORE test_support

// Checks and seeks in an hour of random keys under each rule set, about 17 inputs a
// second.

#include "core/formats/presets.h"
#include "core/formats/replay_file.h"
#include "core/game/timeline.h"
#include "tests/support/scripted_game.h"

#include <QElapsedTimer>

#include <cstdio>

using namespace luofang;

int main()
{
    constexpr std::chrono::hours length{1};
    std::vector<Input> inputs = test::randomInputs(1, 70'000);
    std::erase_if(inputs, [&](const Input& input) { return input.at > length; });

    for (const QString& rules : ruleSetIds()) {
        const Recording recording = test::recordingOf(presetSetup(rules, "zen"), inputs);
        const QByteArray file = encodeReplay({{{{}, recording}}, {}});
        QElapsedTimer timer;
        timer.start();
        if (!decodeReplay(file))
            return 1;
        const double check = static_cast<double>(timer.nsecsElapsed()) / 1e6;

        const Timeline timeline(recording);
        Random random(2);
        double slowest = 0;
        int pieces = 0;
        for (int i = 0; i < 2000; ++i) {
            timer.start();
            const Game game =
                timeline.gameAt(Millis{random.below(static_cast<int>(toMillis(length)))});
            slowest = std::max(slowest, static_cast<double>(timer.nsecsElapsed()) / 1e6);
            pieces = std::max(pieces, game.stats().pieces);
        }
        std::printf(
            "%-8s %5d pieces, %3d KB: check %.1f ms (%.0f x real time), slowest seek %.2f ms\n",
            qPrintable(rules), pieces, static_cast<int>(file.size() / 1000), check,
            static_cast<double>(toMillis(recording.end)) / check, slowest);
    }
}
