#include "jstris_dealer.h"

#include <cmath>
#include <utility>

namespace luofang::jstris {
namespace {

constexpr double twoTo32 = 4294967296.0;

double lowWord(double number)
{
    return std::fmod(std::floor(number), twoTo32);
}

/// Alea's hash, whose state runs on from one text to the next.
double mash(double& state, std::u16string_view text)
{
    for (const char16_t unit : text) {
        state += unit;
        double rest = 0.02519603282416938 * state;
        state = lowWord(rest);
        rest = (rest - state) * state;
        state = lowWord(rest);
        state += (rest - state) * twoTo32;
    }
    return lowWord(state) / twoTo32;
}

} // namespace

AleaDealer::AleaDealer(std::u16string_view seed, bool isSprint) : m_isSprint(isSprint)
{
    double hash = 0xefc8249d;
    for (double& part : m_state)
        part = mash(hash, u" ");
    for (double& part : m_state) {
        part -= mash(hash, seed);
        if (part < 0)
            part += 1;
    }
}

double AleaDealer::draw()
{
    const double sum = 2091639 * m_state[0] + m_carry / twoTo32;
    m_carry = std::floor(sum);
    m_state = {m_state[1], m_state[2], sum - m_carry};
    return m_state[2];
}

std::vector<PieceType> AleaDealer::drawBag(bool isFirst)
{
    using enum PieceType;
    std::vector<PieceType> left{I, O, T, L, J, S, Z};
    std::vector<PieceType> bag;
    while (!left.empty()) {
        const auto drawn =
            left.begin() + static_cast<int>(draw() * static_cast<double>(left.size()));
        bag.push_back(*drawn);
        left.erase(drawn);
    }
    const auto isSkew = [&](std::size_t i) { return bag[i] == S || bag[i] == Z; };
    if (isFirst && m_isSprint && isSkew(0))
        std::swap(bag[0], bag[isSkew(1) ? 2 : 1]);
    return bag;
}

} // namespace luofang::jstris
