#include "learner.h"

#include <cmath>
#include <utility>

namespace luofang {
namespace {

/// The output row is learned in units of this many rows, to keep all weights of one size.
constexpr float outputScale = 8;

float unitOf(int row)
{
    return row == Network::outputRow ? outputScale * Network::outputOne : Network::one;
}

template <int Bytes, class Row>
LUOFANG_KERNEL inline void addRow(Row& to, const Row& from)
{
    using Word = typename VectorOf<float, Bytes>::Type;
#pragma GCC unroll 16
    for (std::size_t i = 0; i < sizeof(Row) / sizeof(Word); ++i)
        reinterpret_cast<Word*>(&to)[i] += reinterpret_cast<const Word*>(&from)[i];
}

} // namespace

Learner::Learner(const Network& network, const Rules& rules, std::uint64_t seed)
    : m_hasSurge(rules.attack.surgeFrom > 0), m_random(seed)
{
    for (int row = 0; row < Network::rowCount; ++row) {
        for (int i = 0; i < Network::hidden; ++i)
            m_weights[row].values[i] = network.row(row)[i] / unitOf(row);
    }
    m_average = m_weights;
}

float Learner::step(std::span<const Siblings> samples, float rate)
{
    float error = 0;
    for (int i = 0; i < batchSize; ++i)
        error += learnFrom(samples[m_random.below(static_cast<int>(samples.size()))]);
    update(rate);
    return error / batchSize;
}

void Learner::write(Network& network) const
{
    for (int row = 0; row < Network::rowCount; ++row) {
        for (int i = 0; i < Network::hidden; ++i) {
            // The limit keeps the network's sums inside 32 bits.
            const float weight =
                std::clamp(m_average[row].values[i] * unitOf(row), -4000.F, 4000.F);
            network.weights[row * Network::hidden + i] =
                static_cast<std::int16_t>(std::lrint(weight));
        }
    }
}

float Learner::learnFrom(const Siblings& siblings)
{
    describe(siblings);
    const auto count = static_cast<float>(siblings.size());
    float shared = 0;
    int height = 0;
    for (std::size_t i = 0; i < siblings.size(); ++i) {
        const TrainingSample& sample = siblings[i];
        predict(m_passes[i], sample.rows);
        shared += m_passes[i].error / count;
        const auto top = static_cast<int>(std::bit_width(std::ranges::max(sample.columns)));
        height = std::max(height, top + sample.waiting + sample.risen);
    }

    // High up, luck decides between life and death, and would drown what the other samples say.
    const auto risk = static_cast<float>(std::max(0, height - (siblings[0].peace ? 12 : 7))) / 4;
    const float trust = 1 / (1 + risk * risk);
    constexpr float sharedWeight = 0.25F;
    float squares = 0;
    for (const Pass& pass : m_passes) {
        const float own = pass.error - shared;
        backpropagate(pass, trust * (own + sharedWeight * shared));
        squares += trust * own * own / count;
    }
    return squares;
}

void Learner::describe(const Siblings& siblings)
{
    // The search meets most positions with the queue unseen, or nearly so.
    const int seen = std::max(0, m_random.below(TrainingSample::queueSize + 2) - 2);
    const bool countsBag = m_random.below(16) != 0;
    for (int lane = 0; lane < std::ssize(siblings); ++lane) {
        const TrainingSample& sample = siblings[lane];
        Stack stack;
        std::ranges::copy(sample.columns, stack.columns.begin());
        const SideState side{.streak = {sample.clears, sample.backToBack, sample.chain},
                             .spare = sample.spare,
                             .waiting = sample.waiting,
                             .risen = sample.risen,
                             .garbageRows = sample.garbageRows};
        std::vector<int>& active = m_passes[lane].active;
        active = {Network::biasRow, inputs::peace.at(sample.peace)};
        const int tWait = inputs::describeQueue(std::span(sample.queue).first(seen),
                                                countsBag ? sample.bags[seen] : 0,
                                                [&](int input) { active.push_back(input); });
        m_sight.set(lane, stack, side, tWait);
    }
    withVectors(widestVectors(), [&]<int>() LUOFANG_KERNEL { m_sight.look(); });
    for (int lane = 0; lane < std::ssize(siblings); ++lane)
        m_sight.forEach(lane, m_hasSurge,
                        [&](int input) { m_passes[lane].active.push_back(input); });
}

void Learner::predict(Pass& pass, float target) const
{
    withVectors(widestVectors(), [&]<int Bytes>() LUOFANG_KERNEL {
        std::array<Row, 2> sums;
        for (const int input : pass.active) {
            addRow<Bytes>(sums[0], m_weights[input]);
            addRow<Bytes>(sums[1], m_weights[Network::reflections[input]]);
        }
        const Row output = m_weights[Network::outputRow];
        float total = 0;
        for (const Row& half : sums) {
            for (int i = 0; i < Network::hidden; ++i) {
                const float clipped = std::min(std::max(half.values[i], 0.F), 1.F);
                total += output.values[i] * clipped * clipped;
            }
        }
        pass.sums = sums;
        pass.error = total * outputScale / 2 - target;
    });
}

void Learner::backpropagate(const Pass& pass, float slope)
{
    withVectors(widestVectors(), [&]<int Bytes>() LUOFANG_KERNEL {
        const Row output = m_weights[Network::outputRow];
        std::array<Row, 2> slopes = pass.sums;
        Row squares;
        for (Row& half : slopes) {
            for (int i = 0; i < Network::hidden; ++i) {
                const float sum = half.values[i];
                const float clipped = std::min(std::max(sum, 0.F), 1.F);
                squares.values[i] += slope * clipped * clipped;
                half.values[i] = 2 * slope * output.values[i] * (sum < 1 ? clipped : 0.F);
            }
        }
        addRow<Bytes>(m_gradient[Network::outputRow], squares);
        for (const int input : pass.active) {
            addRow<Bytes>(m_gradient[input], slopes[0]);
            addRow<Bytes>(m_gradient[Network::reflections[input]], slopes[1]);
        }
    });
}

void Learner::update(float rate)
{
    constexpr float decay = 0.05F;
    constexpr float averaging = 0.004F;
    // The floor keeps a rare input from taking a full stride on the word of one sample.
    constexpr float noiseFloor = 0.5F;
    const auto steps = static_cast<float>(++m_steps);
    const float stride = rate * std::sqrt(1 - std::pow(0.999F, steps)) * std::min(1.F, steps / 100);

    withVectors(widestVectors(), [&]<int>() LUOFANG_KERNEL {
        for (int row = 0; row < Network::rowCount; ++row) {
            const float kept = row < Network::biasRow ? 1 - rate * decay : 1;
            const Row gradient = std::exchange(m_gradient[row], {});
            float* __restrict momentum = m_momentum[row].values.data();
            float* __restrict variance = m_variance[row].values.data();
            float* __restrict weights = m_weights[row].values.data();
            float* __restrict average = m_average[row].values.data();
            for (int i = 0; i < Network::hidden; ++i) {
                // The tiny addend keeps unused inputs out of the slow subnormal numbers.
                const float slope = gradient.values[i] + 1e-9F;
                momentum[i] += 0.1F * (slope - momentum[i]);
                variance[i] += 0.001F * (slope * slope - variance[i]);
                weights[i] =
                    kept * weights[i] - stride * momentum[i] / std::sqrt(variance[i] + noiseFloor);
                average[i] += averaging * (weights[i] - average[i]);
            }
        }
    });
}

} // namespace luofang
