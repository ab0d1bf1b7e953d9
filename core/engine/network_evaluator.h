#pragma once

#include "network_inputs.h"

namespace luofang {

/// A small neural network, in integers so that it plays alike on every machine. It foretells how
/// much more than `par` a player will send from a position on, less what topping out may cost.
/// The inputs that are on add up their rows; each sum is clipped to 0..1, squared and weighed.
struct Network {
    static constexpr int hidden = 64;
    static constexpr int one = 1024;      ///< of a sum
    static constexpr int outputOne = 256; ///< a row of attack
    static constexpr int biasRow = inputs::count;
    static constexpr int outputRow = biasRow + 1;
    static constexpr int rowCount = outputRow + 1;

    /// The attack that each piece is expected to send.
    static constexpr Worth par = worthPerRow * 4 / 5;
    static constexpr int patience = 993;

    [[nodiscard]] const std::int16_t* row(int index) const { return &weights[index * hidden]; }

    alignas(64) std::array<std::int16_t, std::size_t{rowCount} * hidden> weights;
};

/// The weights that `luofang-tune network` last wrote.
const Network& trainedNetwork();

/// Plays for attack with the network, in a well of 10 by 20 with SRS, hold and T-spins.
class NetworkEvaluator final : public Evaluator {
public:
    static constexpr Worth usualCaution = 45;

    explicit NetworkEvaluator(const Network& network = trainedNetwork(),
                              VectorSet vectors = widestVectors())
        : m_network(network), m_vectors(vectors)
    {
    }

    /// Whether the network was trained for such a situation.
    static bool knows(const Situation& situation);

    /// What height costs on each turn, for trying other settings.
    void setCaution(Worth caution) { m_caution = caution; }

    void expect(std::span<const PieceType> queue, PieceSet bag) override;
    [[nodiscard]] Worth reward(const PlacementGain& gain, const Stack& stack,
                               const SideState& side) const override;
    [[nodiscard]] Worth prospects(const Stack& stack, const SideState& side) const override;
    [[nodiscard]] Worth chainWorth(const AttackRules& rules, int chain) const override;
    [[nodiscard]] int patience() const override { return Network::patience; }

private:
    const Network& m_network;
    VectorSet m_vectors;
    std::array<std::int16_t, Network::hidden> m_queueSums{};
    int m_tWait = 0;
    Worth m_caution = usualCaution;
};

} // namespace luofang
