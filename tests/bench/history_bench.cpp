// Uses: WIDGETS records test_support

// Times the history with 10 and with 10,000 games, and what saving costs the interface thread.
// Given a folder, it leaves the large history there, as history.sqlite.

#include "core/formats/presets.h"
#include "core/store/database.h"
#include "core/store/game_rows.h"
#include "core/store/history.h"
#include "core/store/saved_game.h"
#include "core/store/settings_store.h"
#include "tests/support/sample_replay.h"
#include "ui/dialogs/records/records_dialog.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <cstdio>

using namespace luofang;

namespace {

/// Invented results of a player who improves, half of them in one table, each with a 4 KB replay.
bool fillHistory(const QString& path, int count)
{
    GameRecords kinds;
    for (const QString& rules : ruleSetIds()) {
        for (const QString& mode : modeIds())
            kinds.push_back(
                GameRecord::of(test::SampleGame{presetSetup(rules, mode, 20250101)}.replay()));
    }
    QRandomGenerator random(1);
    const QStringList names{"Ada", "小明", "Bo"};
    const Status status = DatabaseFile{path, FolderLock::patience}.write([&](Database& db) {
        for (int i = 0; i < count; ++i) {
            GameRecord game =
                kinds[i % 2 == 0 ? 0 : random.bounded(static_cast<int>(kinds.size()))];
            const double skill = (1 + 2.0 * i / count) * (0.6 + random.bounded(0.8));
            game.playedAt = game.playedAt.addSecs(i * 3000LL);
            game.name = names[random.bounded(names.size())];
            game.ranked = game.ranking != Ranking::None;
            game.score = static_cast<qint64>(60'000 * skill);
            game.lines = static_cast<int>(40 * skill);
            game.pieces = game.lines * 5 / 2;
            game.time = Millis{static_cast<int>(240'000 / skill)};
            db.run("INSERT INTO replays VALUES (?, randomblob(4000))",
                   {static_cast<qint64>(insertGame(db, game))});
        }
    });
    return static_cast<bool>(status);
}

/// `between` runs after each round, and is not timed.
double medianMillis(const std::function<void()>& work, const std::function<void()>& between = {})
{
    std::vector<double> times;
    for (int round = 0; round < 15; ++round) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        if (between)
            between();
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

void timeSaving(const QString& folder)
{
    Replay hour = test::SampleGame{presetSetup("modern", "zen"), 7200}.replay();
    SavedGame saved(folder + "/saved");
    SettingsStore settings(folder + "/settings.json");
    const auto save = [&] { saved.save(hour); };
    std::printf("\nSaving a one-hour game: %.2f ms on the interface thread, %.2f ms in all\n",
                medianMillis(save, [&] { saved.flush(); }), medianMillis([&] {
                    save();
                    saved.flush();
                }));
    std::printf("Changing a setting: %.3f ms on the interface thread\n",
                medianMillis([&] { settings.update([](Settings& s) { ++s.look.previews %= 6; }); },
                             [&] { settings.flush(); }));
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    applyTheme(ThemeId::Ink);
    const QTemporaryDir scratch;
    const QString large = QApplication::arguments().value(1, scratch.path()) + "/history.sqlite";
    if (QFileInfo::exists(large))
        qFatal("%s is there already.", qPrintable(large));
    if (!fillHistory(scratch.filePath("few.sqlite"), 10) || !fillHistory(large, 10'000))
        qFatal("The histories could not be written.");

    History few(scratch.filePath("few.sqlite"));
    History many(large);
    const Setup setup = presetSetup("modern", "marathon");
    const auto compare = [&](const char* name, const std::function<void(History&)>& work) {
        const double small = medianMillis([&] { work(few); });
        const double big = medianMillis([&] { work(many); });
        std::printf("%-24s %9.2f %12.2f %7.1f\n", name, small, big, big / small);
    };

    std::printf("%-24s %9s %12s %7s\n", "Median, ms", "10 games", "10,000 games", "ratio");
    int tab = 0;
    for (const char* name :
         {"Open the high scores", "Open the history", "Open the bests", "Open the chart"}) {
        compare(name, [&](History& history) {
            RecordsDialog dialog(history, Category::of(setup));
            dialog.showTab(static_cast<RecordsDialog::Tab>(tab));
            dialog.show();
            dialog.grab();
        });
        ++tab;
    }
    compare("Sort by name",
            [](History& h) { std::ignore = h.find({.order = HistoryQuery::Order::Name}); });
    compare("Find the best", [&](History& history) { history.best(setup); });
    const Replay game = test::SampleGame{setup}.replay();
    compare("Store a game", [&](History& history) { std::ignore = history.add(game); });
    timeSaving(scratch.path());
    return 0;
}
