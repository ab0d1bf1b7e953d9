#pragma once

#include "core/base/random.h"
#include "core/field/piece.h"
#include "revision.h"

#include <optional>

namespace luofang {

enum class RandomizerKind : std::uint8_t {
    Bag,     ///< shuffled sets of the seven
    Uniform, ///< independent draws
    Retro,   ///< the console's shift register, with one second try on a repeat
    History, ///< four tries to avoid the last four pieces
};

/// A set of piece types: bit i stands for `allPieceTypes[i]`.
using PieceSet = std::uint8_t;
inline constexpr PieceSet everyPiece = 0x7F;

/// Deals pieces. A copy deals the same ones.
class Randomizer {
public:
    Randomizer() = default;
    Randomizer(RandomizerKind kind, std::uint64_t seed, Revision revision = Revision::Latest);

    /// Only the retro kind looks at `frame`, since its register steps once a frame. Without one it
    /// makes up the frames between draws from the seed, and so deals the same to every player.
    PieceType draw(std::optional<std::int64_t> frame = std::nullopt);

    /// What the next draw may be, as far as a player who counts pieces can know.
    [[nodiscard]] PieceSet bagLeft() const { return m_bag; }
    [[nodiscard]] int drawCount() const { return m_draws; }

private:
    PieceType drawFromBag();
    PieceType drawRetro(std::optional<std::int64_t> frame);
    PieceType drawAvoidingHistory();

    RandomizerKind m_kind = RandomizerKind::Bag;
    Revision m_revision = Revision::Latest;
    Random m_random;
    int m_draws = 0;
    PieceSet m_bag = everyPiece;
    std::array<PieceType, 4> m_history{PieceType::Z, PieceType::Z, PieceType::Z, PieceType::Z};
    std::uint16_t m_register = 0;
    int m_earlierDraws = 0; ///< in the console's games before this one
    std::int64_t m_frame = 0;
};

} // namespace luofang
