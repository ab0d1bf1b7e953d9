#include "randomizer.h"

#include <algorithm>
#include <bit>

namespace luofang {
namespace {

constexpr std::uint16_t powerOnRegister = 0x8988;
constexpr std::uint64_t registerPeriod = 32767;

std::uint16_t stepped(std::uint16_t bits, std::int64_t steps)
{
    for (; steps > 0; --steps)
        bits = static_cast<std::uint16_t>(bits >> 1U | ((bits >> 1U ^ bits >> 9U) & 1U) << 15U);
    return bits;
}

} // namespace

Randomizer::Randomizer(RandomizerKind kind, std::uint64_t seed, Revision revision)
    : m_kind(kind), m_revision(revision), m_random(seed)
{
    // The seed stands for the frames that the console has been on, and the pieces that it has
    // dealt.
    if (kind == RandomizerKind::Retro) {
        m_register = stepped(powerOnRegister, static_cast<std::int64_t>(seed % registerPeriod));
        m_earlierDraws = static_cast<int>(seed % 8);
    }
}

PieceType Randomizer::draw(std::optional<std::int64_t> frame)
{
    PieceType type = PieceType::I;
    switch (m_kind) {
    case RandomizerKind::Bag: type = drawFromBag(); break;
    case RandomizerKind::Uniform: type = allPieceTypes[m_random.below(pieceTypeCount)]; break;
    case RandomizerKind::Retro: type = drawRetro(frame); break;
    case RandomizerKind::History: type = drawAvoidingHistory(); break;
    }
    std::shift_right(m_history.begin(), m_history.end(), 1);
    m_history.front() = type;
    ++m_draws;
    return type;
}

PieceType Randomizer::drawFromBag()
{
    unsigned left = m_bag;
    for (int skipped = m_random.below(std::popcount(left)); skipped > 0; --skipped)
        left &= left - 1;
    const int index = std::countr_zero(left);
    m_bag &= ~(1U << index);
    if (m_bag == 0)
        m_bag = everyPiece;
    return allPieceTypes[index];
}

PieceType Randomizer::drawRetro(std::optional<std::int64_t> frame)
{
    using enum PieceType;
    constexpr std::array order{T, J, Z, O, S, L, I};
    constexpr std::array idByType{18, 7, 14, 10, 11, 2, 8};

    const bool first = m_draws == 0;
    std::int64_t steps = frame ? *frame - m_frame : 30 + m_random.below(64);
    int count = m_draws + 1;
    // Without these, two draws on one frame, as at the start, would mostly be neighbours in
    // `order`.
    if (frame && m_revision >= Revision::Second) {
        steps = std::max<std::int64_t>(steps, first ? 0 : 1);
        count += m_earlierDraws;
    }
    m_register = stepped(m_register, steps);
    m_frame = frame.value_or(m_frame);

    const PieceType previous = m_history.front();
    const int index = ((m_register >> 8) + count) % 8;
    if (index != 7 && (first || order[index] != previous))
        return order[index];
    m_register = stepped(m_register, 1);
    return order[((m_register >> 8) % 8 + (first ? 0 : idByType[indexOf(previous)])) % 7];
}

PieceType Randomizer::drawAvoidingHistory()
{
    using enum PieceType;
    if (m_draws == 0)
        return std::array{I, J, L, T}[m_random.below(4)];
    PieceType type = I;
    for (int tries = 0; tries < 4; ++tries) {
        type = allPieceTypes[m_random.below(pieceTypeCount)];
        if (std::find(m_history.begin(), m_history.end(), type) == m_history.end())
            break;
    }
    return type;
}

} // namespace luofang
