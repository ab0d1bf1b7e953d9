#pragma once

// Where a piece can go when time plays no part. path_finder.h answers the same for a running game.

#include "core/rules/rules.h"
#include "placement.h"

#include <memory>
#include <span>
#include <vector>

namespace luofang {

/// Plain SRS without 180° turns in a well of 10 by 20, with hold and T-spins: what perft and the
/// bot protocol assume.
Rules plainSrsRules();

enum class Gravity : std::uint8_t {
    Slow,    ///< a piece may shift and turn in mid-air
    Instant, ///< it lands after every step
};

/// Every placement that `from` can reach by shifts, turns and soft drop, each once. Spins are told
/// apart only under rules that score them. Nothing if `from` does not fit.
std::vector<Placement> placementsOf(const Board& board, const Rules& rules, const Piece& from,
                                    Gravity gravity = Gravity::Slow);

/// The lowest six rows of a well 10 wide with nothing above them: bit 10 y + x is cell (x, y).
using PackedRows = std::uint64_t;

/// The generator for hot loops on low boards, such as the search for a perfect clear.
class PackedGenerator {
public:
    /// Takes the rotation system and the allowed turns from the rules.
    explicit PackedGenerator(const Rules& rules);
    ~PackedGenerator();
    PackedGenerator(const PackedGenerator&) = delete;
    PackedGenerator& operator=(const PackedGenerator&) = delete;

    /// The cells of each placement that lies wholly in the lowest `rows` rows (at most 6). The
    /// result is valid until the next call.
    std::span<const PackedRows> placements(PackedRows board, PieceType type, int rows);

private:
    struct Tables;
    std::unique_ptr<Tables> m_tables;
};

} // namespace luofang
