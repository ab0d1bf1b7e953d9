// The cross-entropy method: try weights around a mean, and move the mean to the best of them.

#include "core/engine/shape_evaluator.h"
#include "options.h"
#include "table.h"

#include <cmath>
#include <cstdio>

namespace luofang {
namespace {

/// Harder games than real ones, so that a few thousand pieces tell good weights from better.
Situation trialFor(Style style)
{
    Situation trial;
    trial.rules.scoring.spins = false;
    trial.rules.can.hold = false;
    trial.rules.can.previews = 1;
    trial.rules.randomizer = style == Style::Dig ? RandomizerKind::Bag : RandomizerKind::Uniform;
    trial.rules.field.height = style == Style::Clean ? 9 : style == Style::Grounded ? 14 : 20;
    if (style == Style::Grounded) {
        trial.rules.rotation = RotationKind::Ars;
        trial.rules.randomizer = RandomizerKind::History;
        trial.gravity = Gravity::Instant;
    }
    return trial;
}

double fitness(Style style, const ShapeWeights& weights, std::uint64_t seed, int pieces)
{
    const Situation trial = trialFor(style);
    ShapeEvaluator evaluator(weights, trial.rules.field);
    Table table(trial, seed);
    double total = 0;
    for (int piece = 0; piece < pieces; ++piece) {
        const Situation& now = table.situation();
        const int garbage = now.board.garbageRowCount();
        for (int rows = garbage + now.incoming; style == Style::Dig && rows < 9; ++rows)
            table.receive(1);
        const SearchResult result = searchWith(evaluator, now, {.nodes = 180});
        if (result.candidates.empty() || result.candidates.front().value < lostValue) {
            total -= style == Style::Quads ? 150 : 30;
            table = Table(trial, seed + piece);
            continue;
        }
        const int lines = table.play(result.candidates.front().placement).lines;
        if (style == Style::Dig)
            total += std::max(0, garbage - now.board.garbageRowCount());
        else if (style == Style::Quads)
            total += (lines == 4 ? 4 : 0) - 0.01 * now.board.stackHeight();
        else
            total -= 0.01 * now.board.stackHeight() * now.board.stackHeight();
    }
    return total / pieces;
}

/// Scales the weights so that covering one cell of a flat stack costs what `Value` promises.
ShapeWeights inValues(const std::vector<double>& weights)
{
    const auto of = [&](Term term) { return weights[indexOf(term)]; };
    const double hole = of(Term::Holes) + of(Term::Caves) + of(Term::HoleRows) +
                        of(Term::Covering) + 2 * of(Term::RowTransitions);
    ShapeWeights scaled{};
    for (std::size_t i = 0; i < scaled.size(); ++i)
        scaled[i] = static_cast<Value>(std::lround(weights[i] * 300 / std::max(50.0, -hole)));
    return scaled;
}

/// Nearly normal, with a deviation of 1.
double noise(Random& random)
{
    return (random.below(1000) + random.below(1000) + random.below(1000) - 1498.5) / 500;
}

void tune(Style style, const Options& options)
{
    constexpr int population = 32;
    constexpr int elite = 8;
    const auto pieces = static_cast<int>(options.number("--pieces", 2000));
    Random random(static_cast<std::uint64_t>(options.number("--seed", 1e6)));
    std::vector<double> mean(tunedWeights(style).begin(), tunedWeights(style).end());
    std::vector<double> spread(mean.size());
    for (std::size_t i = 0; i < mean.size(); ++i)
        spread[i] = 4 + 0.4 * std::abs(mean[i]);

    for (int round = 0; round < options.number("--rounds", 12); ++round) {
        const std::uint64_t seed = random.next();
        std::vector<std::pair<double, std::vector<double>>> tried(population, {0, mean});
        for (auto& [score, weights] : tried) {
            for (std::size_t i = 0; i < mean.size(); ++i)
                weights[i] += spread[i] * noise(random);
            if (style != Style::Dig)
                weights[indexOf(Term::GarbageRow)] = 0;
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
    std::printf("style %zu, fitness %.4f to %.4f:\n{", indexOf(style),
                fitness(style, tunedWeights(style), 1, 10 * pieces),
                fitness(style, inValues(mean), 1, 10 * pieces));
    for (const Value weight : inValues(mean))
        std::printf("%d, ", weight);
    std::puts("},");
    std::fflush(stdout);
}

} // namespace

void tuneShapes(const Options& options)
{
    for (const Style style : allStyles) {
        const auto index = static_cast<double>(style);
        if (options.number("--style", index) == index)
            tune(style, options);
    }
}

} // namespace luofang
