#include "network_evaluator.h"

#include "core/rules/attack.h"

#include <cstring>

namespace luofang {

Schooling schoolingFor(const Situation& situation)
{
    if (situation.rules.scoring.allSpins)
        return Schooling::League;
    return situation.leftAlone ? Schooling::Solo : Schooling::Modern;
}

NetworkEvaluator::NetworkEvaluator(const Situation& situation, const Network& network,
                                   VectorSet vectors)
    : m_situation(situation), m_network(network), m_vectors(vectors),
      m_patience(schoolingFor(situation) == Schooling::Solo ? Network::soloPatience
                                                            : Network::patience)
{
}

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
    const auto add = [&](int input) {
        for (int i = 0; i < Network::hidden; ++i) {
            m_queueSums[i] += m_network.row(input)[i];
            m_queueSums[Network::hidden + i] += m_network.reflectedRow(input)[i];
        }
    };
    m_queueSums = {};
    add(Network::biasRow);
    add(inputs::peace.at(m_situation.isAtPeace()));
    m_tWait = inputs::describeQueue(queue, bag, add);
}

Worth NetworkEvaluator::reward(const PlacementGain& gain, const Stack& stack,
                               const SideState& side) const
{
    // The search foresees no new attacks, so every turn spent high up is charged for them.
    const int calmHeight = m_situation.leftAlone ? 12 : 7;
    const auto& columns = stack.columns;
    const auto middle =
        static_cast<int>(std::bit_width(columns[3] | columns[4] | columns[5] | columns[6]));
    const int height = std::max(middle, stack.height - 2) + side.waiting + side.risen;
    const int exposure = std::clamp(height - calmHeight, 0, 15);

    // Cancelling pays mostly by the garbage that it keeps away, which counts by itself.
    return gain.attack * worthPerRow - gain.cancelled * (worthPerRow * 3 / 4) - Network::par -
           m_caution * exposure * exposure;
}

Worth NetworkEvaluator::chainWorth(int chain) const
{
    const AttackRules& rules = m_situation.rules.attack;
    if (chain == 0 || rules.surgeFrom == 0)
        return 0;
    // Reckoning it here lets one network serve any size of surge. One that is charged counts as
    // sent, and a shorter chain for its share. Since the search is impatient, a large surge is
    // still worth more released.
    constexpr int mostRows = 1000;
    const int rows = std::min(surgeOf(rules, std::max(chain, rules.surgeFrom)), mostRows);
    const std::int64_t links = std::min(chain, rules.surgeFrom);
    return static_cast<Worth>(links * rows * worthPerRow / rules.surgeFrom);
}

template <int Bytes>
LUOFANG_KERNEL inline Worth NetworkEvaluator::outputFor(int lane) const
{
    using Word = typename VectorOf<std::int16_t, Bytes>::Type;
    constexpr int lanes = sizeof(Word) / sizeof(std::int16_t);
    constexpr int half = Network::hidden / lanes;
    Word words[2 * half];
    std::memcpy(words, m_queueSums.data(), sizeof words);
    const std::int16_t* weights = m_network.weights.data();
    const bool hasSurge = m_situation.rules.attack.surgeFrom > 0;
    m_sight.forEach(lane, hasSurge, [&](int input) LUOFANG_KERNEL {
        const std::int16_t* row = weights + std::size_t{Network::hidden} * input;
        const std::int16_t* image =
            weights + std::size_t{Network::hidden} * Network::reflections[input];
        LUOFANG_UNROLL(8)
        for (int i = 0; i < half; ++i) {
            Word word;
            std::memcpy(&word, row + i * lanes, sizeof word);
            words[i] += word;
            std::memcpy(&word, image + i * lanes, sizeof word);
            words[half + i] += word;
        }
    });

    std::array<std::int16_t, std::size_t{2} * Network::hidden> sums;
    std::memcpy(sums.data(), words, sizeof words);
    const auto squared = [](std::int16_t sum) LUOFANG_KERNEL {
        const std::int16_t above = sum < 0 ? std::int16_t{0} : sum;
        const std::int16_t clipped = above > Network::one ? std::int16_t{Network::one} : above;
        const auto scaled = static_cast<std::int16_t>(clipped * 16);
        return static_cast<std::int16_t>(scaled * scaled >> 16);
    };
    const std::int16_t* output = m_network.row(Network::outputRow);
    std::int32_t total = 0;
    // Written so that compilers turn it into a few multiplications of whole registers.
    for (int i = 0; i < Network::hidden; ++i) {
        const auto both =
            static_cast<std::int16_t>(squared(sums[i]) + squared(sums[Network::hidden + i]));
        total += both * output[i];
    }
    constexpr std::int64_t perRow = std::int64_t{8} * Network::one * Network::outputOne;
    return static_cast<Worth>(std::int64_t{total} * worthPerRow / perRow);
}

void NetworkEvaluator::foresee(std::span<const Standing> positions, std::span<Worth> prospects)
{
    const auto count = static_cast<int>(positions.size());
    withVectors(m_vectors, [&]<int Bytes>() LUOFANG_KERNEL {
        for (int lane = 0; lane < count; ++lane)
            m_sight.set(lane, positions[lane].stack, positions[lane].side, m_tWait);
        m_sight.look();
        for (int lane = 0; lane < count; ++lane) {
            const auto& [stack, side] = positions[lane];
            prospects[lane] = stack.height > inputs::tallest
                                  ? -100 * worthPerRow
                                  : outputFor<Bytes>(lane) + chainWorth(side.streak.chain);
        }
    });
}

} // namespace luofang
