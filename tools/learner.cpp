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

PieceType mirrored(PieceType type)
{
    using enum PieceType;
    return std::array{I, L, J, O, Z, T, S}[indexOf(type)];
}

void mirror(TrainingSample& sample)
{
    std::reverse(sample.columns.begin(), sample.columns.end());
    sample.spare = mirrored(sample.spare);
    for (PieceType& type : sample.queue)
        type = mirrored(type);
    for (PieceSet& bag : sample.bags) {
        const PieceSet before = std::exchange(bag, 0);
        for (const PieceType type : allPieceTypes)
            bag |= (before >> indexOf(type) & 1U) << indexOf(mirrored(type));
    }
}

} // namespace

Learner::Learner(std::uint64_t seed) : m_random(seed)
{
    for (Row& row : m_weights) {
        for (float& weight : row.values)
            weight = static_cast<float>(m_random.below(2001) - 1000) * 1e-5F;
    }
    m_weights[Network::biasRow].values.fill(0.3F);
    for (int i = 0; i < Network::hidden; ++i)
        m_weights[Network::outputRow].values[i] = i % 2 == 0 ? 0.2F : -0.2F;
    m_average = m_weights;
}

Learner::Learner(const Network& network, std::uint64_t seed) : m_random(seed)
{
    for (int row = 0; row < Network::rowCount; ++row) {
        for (int i = 0; i < Network::hidden; ++i)
            m_weights[row].values[i] = network.row(row)[i] / unitOf(row);
    }
    m_average = m_weights;
}

float Learner::step(std::span<const TrainingSample> samples, float rate)
{
    float error = 0;
    for (int i = 0; i < batchSize; ++i) {
        const TrainingSample& sample = samples[m_random.below(static_cast<int>(samples.size()))];
        describe(sample);
        error += backpropagate(sample.rows);
    }
    update(rate);
    return error / batchSize;
}

void Learner::write(Network& network) const
{
    for (int row = 0; row < Network::rowCount; ++row) {
        for (int i = 0; i < Network::hidden; ++i) {
            // The limit keeps the network's sums inside 32 bits.
            const float weight =
                std::clamp(m_average[row].values[i] * unitOf(row), -8000.F, 8000.F);
            network.weights[row * Network::hidden + i] =
                static_cast<std::int16_t>(std::lrint(weight));
        }
    }
}

/// Shows the sample as the search may meet it: either way round, and with part of the queue unseen.
void Learner::describe(TrainingSample sample)
{
    if (m_random.below(2) == 0)
        mirror(sample);
    const int seen = std::max(0, m_random.below(TrainingSample::queueSize + 1) - 1);
    const PieceSet bag = m_random.below(16) == 0 ? 0 : sample.bags[seen];

    Stack stack;
    for (int x = 0; x < inputs::width; ++x) {
        stack.columns[x] = sample.columns[x];
        stack.height = std::max(stack.height, static_cast<int>(std::bit_width(sample.columns[x])));
    }
    const SideState side{{sample.clears, sample.backToBack}, sample.spare, sample.waiting};

    m_active = {Network::biasRow};
    const auto add = [&](int input) { m_active.push_back(input); };
    const int tWait = inputs::describeQueue(std::span(sample.queue).first(seen), bag, add);
    withVectors(widestVectors(),
                [&]<int>() LUOFANG_KERNEL { inputs::describe(stack, side, tWait, add); });
}

float Learner::backpropagate(float target)
{
    return withVectors(widestVectors(), [&]<int Bytes>() LUOFANG_KERNEL {
        using Word = typename VectorOf<float, Bytes>::Type;
        const auto addTo = [](Row& to, const Row& from) LUOFANG_KERNEL {
#pragma GCC unroll 16
            for (std::size_t i = 0; i < sizeof(Row) / sizeof(Word); ++i)
                reinterpret_cast<Word*>(&to)[i] += reinterpret_cast<const Word*>(&from)[i];
        };
        Row sums;
        for (const int input : m_active)
            addTo(sums, m_weights[input]);

        const Row output = m_weights[Network::outputRow];
        Row squares;
        float error = -target;
        for (int i = 0; i < Network::hidden; ++i) {
            const float clipped = std::min(std::max(sums.values[i], 0.F), 1.F);
            squares.values[i] = clipped * clipped;
            error += outputScale * output.values[i] * squares.values[i];
        }
        Row slopes;
        for (int i = 0; i < Network::hidden; ++i) {
            const float sum = sums.values[i];
            slopes.values[i] = 2 * error * output.values[i] * (sum < 1 ? std::max(sum, 0.F) : 0.F);
            squares.values[i] *= error;
        }
        addTo(m_gradient[Network::outputRow], squares);
        for (const int input : m_active)
            addTo(m_gradient[input], slopes);
        return error * error;
    });
}

void Learner::update(float rate)
{
    constexpr float decay = 0.1F;
    constexpr float averaging = 0.004F;
    // The floor keeps a rare input from taking a full stride on the word of one sample.
    constexpr float noiseFloor = 0.05F;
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
