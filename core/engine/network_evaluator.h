#pragma once

#include "network_sight.h"

namespace luofang {

/// A small neural network, in integers so that it plays alike on every machine. It foretells how
/// much more than `par` a player will send from a position on, less what topping out may cost.
/// The inputs that are on add up their rows; each sum is clipped to 0..1, squared and weighed.
/// The same units also look at the position's reflection, so that both are worth the same.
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
    static constexpr int soloPatience = 1014;

    [[nodiscard]] const std::int16_t* row(int index) const { return &weights[index * hidden]; }

    /// The row that a position's reflection uses in place of this one.
    [[nodiscard]] const std::int16_t* reflectedRow(int index) const
    {
        return &weights[reflections[index] * hidden];
    }

    static constexpr auto reflections = [] {
        std::array<std::uint16_t, rowCount> rows{};
        for (int row = 0; row < rowCount; ++row)
            rows[row] = static_cast<std::uint16_t>(inputs::reflectedInput(row));
        return rows;
    }();

    alignas(64) std::array<std::int16_t, std::size_t{rowCount} * hidden> weights;
};

/// The network's sets of weights.
enum class Schooling : std::uint8_t {
    Modern,
    League, ///< for rules where any piece can spin
    Solo,   ///< under Modern with nobody to fear, which leaves time for long combos
};

Schooling schoolingFor(const Situation& situation);

/// The weights that `luofang-tune network` last wrote.
const Network& trainedNetwork(Schooling schooling);

/// Plays for attack with the network, in a well of 10 by 20 with SRS, hold and T-spins.
class NetworkEvaluator final : public Evaluator {
public:
    static constexpr Worth usualCaution = 45;

    explicit NetworkEvaluator(const Situation& situation)
        : NetworkEvaluator(situation, trainedNetwork(schoolingFor(situation)))
    {
    }
    /// The situation must outlive it.
    NetworkEvaluator(const Situation& situation, const Network& network,
                     VectorSet vectors = widestVectors());

    /// Whether the network was trained for such a situation.
    static bool knows(const Situation& situation);

    /// What height costs on each turn, for trying other settings.
    void setCaution(Worth caution) { m_caution = caution; }
    /// For training, which keeps one patience whether or not a game is attacked.
    void setPatience(int patience) { m_patience = patience; }

    /// The part of the prospects that is the surge which a chain of back-to-backs has charged.
    [[nodiscard]] Worth chainWorth(int chain) const;

    void expect(std::span<const PieceType> queue, PieceSet bag) override;
    [[nodiscard]] Worth reward(const PlacementGain& gain, const Stack& stack,
                               const SideState& side) const override;
    void foresee(std::span<const Standing> positions, std::span<Worth> prospects) override;
    [[nodiscard]] int patience() const override { return m_patience; }

private:
    template <int Bytes>
    [[nodiscard]] LUOFANG_KERNEL inline Worth outputFor(int lane) const;

    inputs::Sight m_sight;
    const Situation& m_situation;
    const Network& m_network;
    VectorSet m_vectors;
    int m_patience;
    std::array<std::int16_t, std::size_t{2} * Network::hidden> m_queueSums{};
    int m_tWait = 0;
    Worth m_caution = usualCaution;
};

} // namespace luofang
