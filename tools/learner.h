#pragma once

#include "core/engine/network_evaluator.h"

namespace luofang {

/// A position between two pieces, and what a search from it found it to be worth.
struct TrainingSample {
    static constexpr int queueSize = 6;

    std::array<std::uint32_t, inputs::width> columns{};
    std::array<PieceType, queueSize> queue{};
    std::array<PieceSet, queueSize> bags{}; ///< before each piece of the queue was drawn
    PieceType spare = PieceType::I;
    std::uint8_t clears = 0;
    bool backToBack = false;
    std::uint8_t waiting = 0;
    float rows = 0;
};

/// Fits the network to samples by gradient descent (Adam), in floating point.
class Learner {
public:
    /// Starts from small random weights.
    explicit Learner(std::uint64_t seed);
    explicit Learner(const Network& network, std::uint64_t seed);

    /// One step on a batch drawn from `samples`. Returns its mean squared error.
    float step(std::span<const TrainingSample> samples, float rate);
    /// A running average of the weights, which plays better than the latest ones.
    void write(Network& network) const;

    static constexpr int batchSize = 512;

private:
    struct alignas(64) Row {
        std::array<float, Network::hidden> values{};
    };
    using Matrix = std::vector<Row>;

    void describe(TrainingSample sample);
    float backpropagate(float target);
    void update(float rate);

    Random m_random;
    Matrix m_weights{Network::rowCount};
    Matrix m_average{Network::rowCount};
    Matrix m_gradient{Network::rowCount};
    Matrix m_momentum{Network::rowCount};
    Matrix m_variance{Network::rowCount};
    std::vector<int> m_active;
    int m_steps = 0;
};

} // namespace luofang
