#include "network_evaluator.h"

#include "core/rules/attack.h"

#include <cstring>

namespace luofang {

bool NetworkEvaluator::knows(const Situation& situation)
{
    const Rules& rules = situation.rules;
    const bool srs = rules.rotation == RotationKind::Srs || rules.rotation == RotationKind::SrsPlus;
    const bool spare = rules.can.hold && (situation.hold || situation.queue.size() > 1);
    return (situation.aim == Aim::Attack || situation.aim == Aim::Score) && srs && spare &&
           rules.scoring.spins && rules.randomizer == RandomizerKind::Bag &&
           rules.can.previews >= 3 && situation.gravity == Gravity::Slow &&
           rules.field.width == inputs::width && rules.field.height == 20 &&
           rules.field.hiddenRows >= 4 && situation.board.stackHeight() <= inputs::tallest - 4;
}

void NetworkEvaluator::expect(std::span<const PieceType> queue, PieceSet bag)
{
    std::copy_n(m_network.row(Network::biasRow), Network::hidden, m_queueSums.begin());
    m_tWait = inputs::describeQueue(queue, bag, [&](int input) {
        for (int i = 0; i < Network::hidden; ++i)
            m_queueSums[i] += m_network.row(input)[i];
    });
}

Worth NetworkEvaluator::reward(const PlacementGain& gain, const Stack& stack,
                               const SideState& side) const
{
    // The search foresees no new attacks, so every turn spent high up is charged for them.
    constexpr int calmHeight = 7;
    const auto& columns = stack.columns;
    const auto middle =
        static_cast<int>(std::bit_width(columns[3] | columns[4] | columns[5] | columns[6]));
    const int height = std::max(middle, stack.height - 2) + side.waiting + side.risen;
    const int exposure = std::clamp(height - calmHeight, 0, 15);

    // Cancelling pays mostly by the garbage that it keeps away, which counts by itself.
    return gain.attack * worthPerRow - gain.cancelled * (worthPerRow * 3 / 4) - Network::par -
           m_caution * exposure * exposure;
}

Worth NetworkEvaluator::chainWorth(const AttackRules& rules, int chain) const
{
    // The network has never seen a surge. One that is charged counts as sent, and a shorter chain
    // for its share. Since the search is impatient, a large surge is still worth more released.
    constexpr int mostRows = 1000;
    const int rows = std::min(surgeOf(rules, std::max(chain, rules.surgeFrom)), mostRows);
    const std::int64_t links = std::min(chain, rules.surgeFrom);
    return static_cast<Worth>(links * rows * worthPerRow / rules.surgeFrom);
}

Worth NetworkEvaluator::prospects(const Stack& stack, const SideState& side) const
{
    if (stack.height > inputs::tallest)
        return -100 * worthPerRow;

    return withVectors(m_vectors, [&]<int Bytes>() LUOFANG_KERNEL {
        using Word = typename VectorOf<std::int16_t, Bytes>::Type;
        constexpr int lanes = sizeof(Word) / sizeof(std::int16_t);
        Word words[Network::hidden / lanes];
        std::memcpy(words, m_queueSums.data(), sizeof words);
        const std::int16_t* weights = m_network.weights.data();
        inputs::describe(stack, side, m_tWait, [&](int input) LUOFANG_KERNEL {
#pragma GCC unroll 8
            for (int i = 0; i < Network::hidden / lanes; ++i) {
                Word word;
                std::memcpy(&word, weights + input * Network::hidden + i * lanes, sizeof word);
                words[i] += word;
            }
        });

        std::array<std::int16_t, Network::hidden> sums;
        std::memcpy(sums.data(), words, sizeof words);
        const std::int16_t* output = m_network.row(Network::outputRow);
        std::int32_t total = 0;
        // Written so that compilers turn it into a few multiplications of whole registers.
        for (int i = 0; i < Network::hidden; ++i) {
            const std::int16_t above = sums[i] < 0 ? std::int16_t{0} : sums[i];
            const std::int16_t clipped = above > Network::one ? std::int16_t{Network::one} : above;
            const auto scaled = static_cast<std::int16_t>(clipped * 16);
            total += static_cast<std::int16_t>(scaled * scaled >> 16) * output[i];
        }
        constexpr std::int64_t perRow = std::int64_t{4} * Network::one * Network::outputOne;
        return static_cast<Worth>(std::int64_t{total} * worthPerRow / perRow);
    });
}

} // namespace luofang
