#pragma once

#include "core/engine/network_evaluator.h"

namespace luofang {

/// A position between two pieces, and what a search from it found it to be worth.
struct TrainingSample {
    static constexpr int queueSize = 6;

    std::array<std::uint32_t, inputs::width> columns{};
    std::array<PieceType, queueSize> queue{};
    std::array<PieceSet, queueSize> bags{}; ///< before each piece of the queue was drawn
    std::uint32_t garbageRows = 0;
    PieceType spare = PieceType::I;
    std::uint8_t clears = 0;
    bool backToBack = false;
    std::uint8_t chain = 0;
    std::uint8_t waiting = 0;
    std::uint8_t risen = 0;
    bool peace = false;
    float rows = 0; ///< without `NetworkEvaluator::chainWorth`
};

/// Positions that one search might have to choose between, valued with the same pieces and attacks
/// to come. Their differences are what the search needs, and hold less luck than their values.
using Siblings = std::array<TrainingSample, 4>;

/// Fits the network to samples by gradient descent (Adam), in floating point.
class Learner {
public:
    Learner(const Network& network, const Rules& rules, std::uint64_t seed);

    /// One step on a batch drawn from `samples`. Returns the mean squared error between siblings.
    float step(std::span<const Siblings> samples, float rate);
    /// A running average of the weights, which plays better than the latest ones.
    void write(Network& network) const;

    static constexpr int batchSize = 256;

private:
    struct alignas(64) Row {
        std::array<float, Network::hidden> values{};
    };
    using Matrix = std::vector<Row>;

    /// One sample's way through the network, as it stands and in the mirror.
    struct Pass {
        std::vector<int> active;
        std::array<Row, 2> sums;
        float error = 0;
    };

    float learnFrom(const Siblings& siblings);
    void describe(const Siblings& siblings);
    void predict(Pass& pass, float target) const;
    void backpropagate(const Pass& pass, float slope);
    void update(float rate);

    inputs::Sight m_sight;
    bool m_hasSurge;
    Random m_random;
    Matrix m_weights{Network::rowCount};
    Matrix m_average{Network::rowCount};
    Matrix m_gradient{Network::rowCount};
    Matrix m_momentum{Network::rowCount};
    Matrix m_variance{Network::rowCount};
    std::array<Pass, std::tuple_size_v<Siblings>> m_passes;
    int m_steps = 0;
};

} // namespace luofang
