// The cross-entropy method: try weights around a mean, and move the mean to the best of them.

#include "core/engine/shape_evaluator.h"
#include "options.h"
#include "untimed_game.h"

#include <cmath>
#include <cstdio>

namespace luofang {
namespace {

struct NamedWeight {
    const char* name;
    Value ShapeWeights::* member;
};

/// In the order of their declaration, which designated initialisers must keep.
constexpr std::array namedWeights{
    NamedWeight{"holes", &ShapeWeights::holes},
    NamedWeight{"caves", &ShapeWeights::caves},
    NamedWeight{"overhangs", &ShapeWeights::overhangs},
    NamedWeight{"holeRows", &ShapeWeights::holeRows},
    NamedWeight{"covering", &ShapeWeights::covering},
    NamedWeight{"bumpiness", &ShapeWeights::bumpiness},
    NamedWeight{"rowTransitions", &ShapeWeights::rowTransitions},
    NamedWeight{"climbs", &ShapeWeights::climbs},
    NamedWeight{"wellCells", &ShapeWeights::wellCells},
    NamedWeight{"sideWellCells", &ShapeWeights::sideWellCells},
    NamedWeight{"deepWells", &ShapeWeights::deepWells},
    NamedWeight{"readyRows", &ShapeWeights::readyRows},
    NamedWeight{"innerWell", &ShapeWeights::innerWell},
    NamedWeight{"spareCells", &ShapeWeights::spareCells},
    NamedWeight{"height", &ShapeWeights::height},
    NamedWeight{"danger", &ShapeWeights::danger},
    NamedWeight{"line", &ShapeWeights::line},
    NamedWeight{"quad", &ShapeWeights::quad},
    NamedWeight{"garbageRow", &ShapeWeights::garbageRow},
};
static_assert(sizeof(ShapeWeights) == namedWeights.size() * sizeof(Value));

/// Sprint's weights are set by hand: they say what people find quick, which no game here measures.
constexpr std::array styleNames{"clean", "quads", "dig", "grounded"};

/// Where a weight stands in the vectors that are tuned.
std::size_t slotOf(Value ShapeWeights::* member)
{
    return std::ranges::find(namedWeights, member, &NamedWeight::member) - namedWeights.begin();
}

/// Harder games than real ones, so that a few thousand pieces tell good weights from better.
Situation trialFor(StackingStyle style)
{
    Situation trial;
    trial.rules.scoring.spins = false;
    trial.rules.can.hold = false;
    trial.rules.can.previews = 1;
    trial.rules.randomizer =
        style == StackingStyle::Dig ? RandomizerKind::Bag : RandomizerKind::Uniform;
    trial.rules.field.height = style == StackingStyle::Clean      ? 9
                               : style == StackingStyle::Grounded ? 14
                                                                  : 20;
    if (style == StackingStyle::Grounded) {
        trial.rules.rotation = RotationKind::Ars;
        trial.rules.randomizer = RandomizerKind::History;
        trial.gravity = Gravity::Instant;
    }
    return trial;
}

double fitness(StackingStyle style, const ShapeWeights& weights, std::uint64_t seed, int pieces)
{
    const Situation trial = trialFor(style);
    ShapeEvaluator evaluator(weights, trial);
    UntimedGame game(trial, seed);
    double total = 0;
    for (int piece = 0; piece < pieces; ++piece) {
        const Situation& now = game.situation();
        const int garbage = now.board.garbageRowCount();
        for (int rows = garbage + now.incoming; style == StackingStyle::Dig && rows < 9; ++rows)
            game.receive(1);
        const SearchResult result = searchWith(evaluator, now, {.nodes = 180});
        if (result.candidates.empty() || result.candidates.front().value < lostValue) {
            total -= style == StackingStyle::Quads ? 150 : 30;
            game = UntimedGame(trial, seed + piece);
            continue;
        }
        const int lines = game.play(result.candidates.front().placement).lines;
        if (style == StackingStyle::Dig)
            total += std::max(0, garbage - now.board.garbageRowCount());
        else if (style == StackingStyle::Quads)
            total += (lines == 4 ? 4 : 0) - 0.01 * now.board.stackHeight();
        else
            total -= 0.01 * now.board.stackHeight() * now.board.stackHeight();
    }
    return total / pieces;
}

/// Scales the weights so that covering one cell of a flat stack costs what `Value` promises.
ShapeWeights inValues(const std::vector<double>& weights)
{
    const auto of = [&](Value ShapeWeights::* member) { return weights[slotOf(member)]; };
    const double hole = of(&ShapeWeights::holes) + of(&ShapeWeights::caves) +
                        of(&ShapeWeights::holeRows) + of(&ShapeWeights::covering) +
                        2 * of(&ShapeWeights::rowTransitions);
    ShapeWeights scaled{};
    for (std::size_t i = 0; i < weights.size(); ++i)
        scaled.*namedWeights[i].member =
            static_cast<Value>(std::lround(weights[i] * 300 / std::max(50.0, -hole)));
    return scaled;
}

/// Nearly normal, with a deviation of 1.
double noise(Random& random)
{
    return (random.below(1000) + random.below(1000) + random.below(1000) - 1498.5) / 500;
}

void tune(StackingStyle style, const Options& options)
{
    constexpr int population = 32;
    constexpr int elite = 8;
    const auto pieces = static_cast<int>(options.number("--pieces", 2000));
    Random random(static_cast<std::uint64_t>(options.number("--seed", 1e6)));
    std::vector<double> mean(namedWeights.size());
    for (std::size_t i = 0; i < mean.size(); ++i)
        mean[i] = tunedWeights(style).*namedWeights[i].member;
    std::vector<double> spread(mean.size());
    for (std::size_t i = 0; i < mean.size(); ++i)
        spread[i] = 4 + 0.4 * std::abs(mean[i]);

    for (int round = 0; round < options.number("--rounds", 12); ++round) {
        const std::uint64_t seed = random.next();
        std::vector<std::pair<double, std::vector<double>>> tried(population, {0, mean});
        for (auto& [score, weights] : tried) {
            for (std::size_t i = 0; i < mean.size(); ++i)
                weights[i] += spread[i] * noise(random);
            if (style != StackingStyle::Dig)
                weights[slotOf(&ShapeWeights::garbageRow)] = 0;
            weights[slotOf(&ShapeWeights::spareCells)] = 0;
            score = fitness(style, inValues(weights), seed, pieces);
        }
        std::sort(tried.rbegin(), tried.rend());
        for (std::size_t i = 0; i < mean.size(); ++i) {
            double sum = 0;
            double squares = 0;
            for (int k = 0; k < elite; ++k) {
                sum += tried[k].second[i];
                squares += std::pow(tried[k].second[i] - mean[i], 2);
            }
            mean[i] = sum / elite;
            spread[i] = 0.6 * spread[i] + 0.4 * std::sqrt(squares / elite);
        }
    }
    const ShapeWeights tuned = inValues(mean);
    std::printf("// Fitness %.4f before, %.4f with these.\n",
                fitness(style, tunedWeights(style), 1, 10 * pieces),
                fitness(style, tuned, 1, 10 * pieces));
    std::printf("constexpr ShapeWeights %sWeights{\n", styleNames[indexOf(style)]);
    for (const auto& [name, member] : namedWeights)
        std::printf("    .%s = %d,\n", name, tuned.*member);
    std::puts("};");
    std::fflush(stdout);
}

} // namespace

void tuneShapes(const Options& options)
{
    for (const StackingStyle style : allStyles) {
        const auto index = static_cast<double>(style);
        if (indexOf(style) < styleNames.size() && options.number("--style", index) == index)
            tune(style, options);
    }
}

} // namespace luofang
