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

AleaDealer::AleaDealer(std::u16string_view seed, bool isSprint)
{
    double hash = 0xefc8249d;
    for (double& part : m_state)
        part = mash(hash, u" ");
    for (double& part : m_state) {
        part -= mash(hash, seed);
        if (part < 0)
            part += 1;
    }
    addBag();
    const auto isSkew = [this](std::size_t i) {
        return m_pieces[i] == PieceType::S || m_pieces[i] == PieceType::Z;
    };
    if (isSprint && isSkew(0))
        std::swap(m_pieces[0], m_pieces[isSkew(1) ? 2 : 1]);
}

double AleaDealer::draw()
{
    const double sum = 2091639 * m_state[0] + m_carry / twoTo32;
    m_carry = std::floor(sum);
    m_state = {m_state[1], m_state[2], sum - m_carry};
    return m_state[2];
}

void AleaDealer::addBag()
{
    using enum PieceType;
    std::vector<PieceType> left{I, O, T, L, J, S, Z};
    while (!left.empty()) {
        const auto drawn =
            left.begin() + static_cast<int>(draw() * static_cast<double>(left.size()));
        m_pieces.push_back(*drawn);
        left.erase(drawn);
    }
}

PieceType AleaDealer::take()
{
    if (m_taken == m_pieces.size())
        addBag();
    return m_pieces[m_taken++];
}

std::vector<PieceType> AleaDealer::sequence(int previews)
{
    const std::size_t size = m_taken + previews;
    while (m_pieces.size() < size)
        addBag();
    return {m_pieces.begin(), m_pieces.begin() + static_cast<std::ptrdiff_t>(size)};
}

} // namespace luofang::jstris
