// Uses: CORE training_qt
// Shows that the review is right and fast: `review_bench PART [FILE...]`. The parts `people`,
// `planted` and `mirror` take replays of real matches; `levels` and `speed` use the bot's games.

#include "core/coach/game_reviewer.h"
#include "core/formats/import/imported_match.h"
#include "core/formats/presets.h"
#include "tests/coach/mirrored_turns.h"
#include "tests/coach/planted_games.h"
#include "tests/coach/planted_moves.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>

#include <cmath>
#include <cstdio>
#include <ctime>
#include <map>

using namespace luofang;

namespace {

/// The games of each player of each file.
std::map<QString, std::vector<Turns>> peoplesGames()
{
    std::map<QString, std::vector<Turns>> players;
    for (const QString& path : QCoreApplication::arguments().mid(2)) {
        const Result<ImportedMatch> match = ImportedMatch::load(path);
        if (!match)
            qFatal("%s", qUtf8Printable(match.error().message));
        for (const ImportedMatch::Round& round : match->rounds) {
            for (const auto& [name, game] : round) {
                if (game)
                    players[path + name].push_back(Turns::of(*game));
            }
        }
    }
    return players;
}

/// Calls `visit` with each turn and those that follow it.
void forEachTurn(const std::function<void(int count, std::span<const Turn>)>& visit)
{
    int count = 0;
    for (const auto& [name, games] : peoplesGames()) {
        for (const Turns& game : games) {
            for (int move = 0; move < game.count; ++move)
                visit(count++, game.stretch(move, std::min(game.count, move + 1 + longestPlan)));
        }
    }
}

void runToTheEnd(GameReviewer& reviewer)
{
    QEventLoop loop;
    QObject::connect(&reviewer, &GameReviewer::finished, &loop, &QEventLoop::quit);
    reviewer.start(2);
    loop.exec();
}

double spearman(std::span<const double> a, std::span<const double> b)
{
    const auto rank = [](std::span<const double> values, std::size_t index) {
        return std::ranges::count_if(values, [&](double value) { return value < values[index]; });
    };
    double squares = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        squares += std::pow(rank(a, i) - rank(b, i), 2);
    const auto n = static_cast<double>(a.size());
    return 1 - 6 * squares / (n * (n * n - 1));
}

bool followsSkill()
{
    ReviewSummary all;
    std::vector<double> accuracies;
    std::vector<double> attacks;
    int missedQuads = 0;
    int takenSoon = 0;
    for (const auto& [name, games] : peoplesGames()) {
        ReviewSummary player;
        int attack = 0;
        Time time{};
        for (const Turns& game : games) {
            GameReviewer reviewer(game);
            runToTheEnd(reviewer);
            attack += game.last.stats().attack;
            time += game.last.now();
            int sinceMiss = game.count;
            for (const ReviewedMove& move : reviewer.moves()) {
                player.add(move);
                all.add(move);
                takenSoon += ++sinceMiss <= 2 && move.judgement.played.clear.lines >= 4 ? 1 : 0;
                if (move.judgement.reason.flaw == Flaw::MissedQuad) {
                    sinceMiss = 0;
                    ++missedQuads;
                }
            }
        }
        accuracies.push_back(player.accuracy());
        attacks.push_back(attack / static_cast<double>(time.count()));
    }
    if (all.moves() == 0)
        qFatal("Name some replays of matches.");
    std::printf("%d moves, from best to blunder:", all.moves());
    for (const Verdict verdict : allVerdicts)
        std::printf(" %.1f%%", 100.0 * all.count(verdict) / all.moves());
    const double agreement = spearman(accuracies, attacks);
    std::printf("\n%d missed quads, of which %d came within two pieces\n", missedQuads, takenSoon);
    std::printf("%zu players: accuracy %.0f to %.0f, against attack a minute %.2f (Spearman)\n",
                accuracies.size(), std::ranges::min(accuracies), std::ranges::max(accuracies),
                agreement);
    return agreement >= 0.6 && takenSoon == 0;
}

bool catchesPlantedMoves()
{
    struct Tally {
        int planted = 0;
        int flagged = 0;
    };
    std::array<Tally, test::allPlants.size()> tallies{};
    int namedClears = 0;
    Random random(1);
    forEachTurn([&](int count, std::span<const Turn> turns) {
        const Game& turn = turns.front().situation;
        const Steps own = stepsOf(turns);
        for (const test::Plant plant : test::allPlants) {
            // Nearly every turn offers a hole, and few a perfect clear.
            constexpr std::array spacings{60, 50, 20, 5, 4, 1};
            if (count % spacings[indexOf(plant)] != 0)
                continue;
            if (const auto bad = test::plantedMove(turn, own, plant, random)) {
                const Judgement judgement = judgeMove(turn, *bad);
                ++tallies[indexOf(plant)].planted;
                tallies[indexOf(plant)].flagged += isMistake(judgement.verdict) ? 1 : 0;
                namedClears += plant == test::Plant::MissedClear && isMistake(judgement.verdict) &&
                                       judgement.reason.flaw == Flaw::MissedPerfectClear
                                   ? 1
                                   : 0;
            }
        }
    });
    Tally all;
    for (const test::Plant plant : test::allPlants) {
        const auto [planted, flagged] = tallies[indexOf(plant)];
        std::printf("%-20s %4d of %4d\n", test::nameOf(plant), flagged, planted);
        all = {all.planted + planted, all.flagged + flagged};
    }
    std::printf("all: %d of %d; perfect clears named as that: %d\n", all.flagged, all.planted,
                namedClears);
    return all.planted > 0 && 100 * all.flagged >= 95 * all.planted;
}

bool isTheSameInTheMirror()
{
    constexpr int spacing = 25;
    int moves = 0;
    int same = 0;
    forEachTurn([&](int count, std::span<const Turn> turns) {
        if (count % spacing != 0)
            return;
        const auto [plain, inMirror] = test::verdictsBothWays(turns);
        ++moves;
        same += plain == inMirror ? 1 : 0;
    });
    std::printf("%d of %d moves have the same grade in the mirror\n", same, moves);
    return moves > 0 && 100 * same >= 97 * moves;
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
    // A weak player is the slow case: every move but the engine's own is searched twice or more.
    const auto game = test::playBotGame(presetSetup(rules, "zen", 1), skillOfLevel(2), pieces);
    QElapsedTimer wall;
    wall.start();
    const std::clock_t before = std::clock();
    GameReviewer reviewer(Turns::of(game.recording));
    runToTheEnd(reviewer);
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
        met = timeReview(rules, 100) < 2 && met;
    const double brief = timeReview("modern", 100);
    std::printf("ten times the game takes %.1f times as long\n",
                timeReview("modern", 1000) / brief);
    return met;
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const std::map<QString, bool (*)()> parts{{"people", followsSkill},
                                              {"planted", catchesPlantedMoves},
                                              {"mirror", isTheSameInTheMirror},
                                              {"levels", accuracyRises},
                                              {"speed", isFast}};
    const auto part = parts.find(QCoreApplication::arguments().value(1));
    if (part == parts.end()) {
        std::fputs("review_bench people|planted|mirror FILE..., or levels|speed\n", stderr);
        return 2;
    }
    return part->second() ? 0 : 1;
}
