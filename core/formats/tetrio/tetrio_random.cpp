#include "tetrio_random.h"

#include <algorithm>

namespace luofang::tetrio {
namespace {

constexpr std::int64_t modulus = 2147483647;

} // namespace

Generator::Generator(std::int64_t seed) : m_state(seed % modulus)
{
    if (m_state <= 0)
        m_state += modulus - 1;
}

double Generator::draw()
{
    m_state = m_state * 16807 % modulus;
    // One negative seed leaves the state at 0 for ever.
    return static_cast<double>(std::max<std::int64_t>(m_state - 1, 0)) / (modulus - 1.0);
}

Dealer::Dealer(const Options& options)
    : m_generator(options.seed), m_bag(options.bag), m_avoidsSzo(options.avoidsSzo)
{
}

std::vector<PieceType> Dealer::drawBag(bool isFirst)
{
    using enum PieceType;
    constexpr std::array order{Z, L, O, S, I, J, T};
    if (m_bag == BagType::Mayhem)
        return {order[m_generator.below(pieceTypeCount)]};
    std::vector<PieceType> bag(m_bag == BagType::Fourteen ? 14 : 7);
    for (std::size_t i = 0; i < bag.size(); ++i)
        bag[i] = order[i % order.size()];
    for (int i = static_cast<int>(bag.size()) - 1; i > 0; --i)
        std::swap(bag[i], bag[m_generator.below(i + 1)]);
    if (m_avoidsSzo && isFirst) {
        const auto isFit = [](PieceType type) { return type != S && type != Z && type != O; };
        std::ranges::rotate(bag, std::ranges::find_if(bag, isFit));
    }
    return bag;
}

} // namespace luofang::tetrio
