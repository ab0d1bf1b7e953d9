// Uses: CORE training_qt
// Shows that the review is right and fast: `review_bench [misdrops|levels|speed]`, by default all.

#include "core/coach/game_reviewer.h"
#include "core/formats/presets.h"
#include "tests/coach/planted_games.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>

#include <cstdio>
#include <ctime>

using namespace luofang;

namespace {

Skill strongBot()
{
    return {.limits = {10'000}};
}

void printCatch(const QString& name, const test::Catch& tally)
{
    std::printf("%-18s caught %3d of %3d (%5.1f%%), flagged %2d of %4d untouched (%.2f%%)\n",
                qPrintable(name), tally.caught, tally.misdrops, tally.caughtPercent(),
                tally.flagged, tally.untouched, tally.flaggedPercent());
}

/// 50 games under the default rules and mode, then 50 spread over the others.
bool catchesMisdrops()
{
    struct Batch {
        const char* rules;
        const char* mode;
        int games;
    };
    bool met = true;
    std::uint64_t seed = 0;
    test::Catch all;
    for (const Batch batch : {Batch{"modern", "marathon", 50},
                              {"modern", "versus", 10},
                              {"modern", "sprint", 10},
                              {"modern", "dig100", 10},
                              {"classic", "marathon", 5},
                              {"wide", "marathon", 5},
                              {"retro", "marathon", 5},
                              {"master", "marathon", 5}}) {
        test::Catch tally;
        for (int game = 0; game < batch.games; ++game)
            tally.add(test::playBotGame(presetSetup(batch.rules, batch.mode, ++seed), strongBot(),
                                        50, 10));
        printCatch(QString("%1 %2").arg(batch.rules, batch.mode), tally);
        all = {all.misdrops + tally.misdrops, all.caught + tally.caught,
               all.untouched + tally.untouched, all.flagged + tally.flagged};
        met = met && (batch.games < 50 || tally.isGoodEnough());
    }
    printCatch("all", all);
    return met && all.isGoodEnough();
}

bool accuracyRises()
{
    std::vector<double> means;
    for (int level = lowestBotLevel; level <= highestBotLevel; ++level) {
        // Weak players top out early and vary a lot, so they need more games.
        const int games = level <= 4 ? 24 : 4;
        double mean = 0;
        for (int seed = 0; seed < games; ++seed) {
            const auto game =
                test::playBotGame(presetSetup("modern", "versus", seed), skillOfLevel(level), 100);
            mean += test::summaryOf(game.recording).accuracy() / games;
        }
        std::printf("level %2d: accuracy %.1f\n", level, mean);
        means.push_back(mean);
    }
    // The highest levels search as deeply as the review, which cannot tell them apart.
    constexpr int toldApart = 8;
    return std::is_sorted(means.begin(), means.begin() + toldApart);
}

double timeReview(const QString& rules, int pieces)
{
    // A weak player is the slow case: every move but the engine's own is searched three times.
    const auto game = test::playBotGame(presetSetup(rules, "zen", 1), skillOfLevel(2), pieces);
    QElapsedTimer wall;
    wall.start();
    const std::clock_t before = std::clock();
    GameReviewer reviewer(Turns::of(game.recording));
    QEventLoop loop;
    QObject::connect(&reviewer, &GameReviewer::finished, &loop, &QEventLoop::quit);
    reviewer.start(2);
    loop.exec();
    const double seconds = static_cast<double>(wall.elapsed()) / 1000;
    std::printf("%-8s %4d pieces: %.2f s on two threads, %.2f s of processor time\n",
                qPrintable(rules), reviewer.total(), seconds,
                static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
    return seconds;
}

bool isFast()
{
    bool met = true;
    for (const QString& rules : ruleSetIds())
        met = timeReview(rules, 100) < 3 && met;
    const double brief = timeReview("modern", 100);
    std::printf("ten times the game takes %.1f times as long\n",
                timeReview("modern", 1000) / brief);
    return met;
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QString part = QCoreApplication::arguments().value(1);
    bool met = true;
    for (const auto& [name, check] : {std::pair("misdrops", &catchesMisdrops),
                                      {"levels", &accuracyRises},
                                      {"speed", &isFast}}) {
        if (part.isEmpty() || part == name)
            met = check() && met;
    }
    return met ? 0 : 1;
}
