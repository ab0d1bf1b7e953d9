#pragma once

// Between games and fumen. A fumen's field is 10 wide and 23 high, and anything beyond that is an
// error that says so.

#include "core/game/recording.h"
#include "fumen.h"

namespace luofang {

class Timeline;

/// One page: the stack, with the hold and the pieces in sight as a quiz comment.
Result<QString> fumenOf(const Game& game);

/// One page for each locked piece, and a last one with the final stack.
Result<QString> fumenOf(const Timeline& timeline);

/// One page for each piece, or without any one page of the board. Each piece lies on the board as
/// the ones before left it, their lines cleared.
Result<QString> fumenOf(const Board& board, const std::vector<Piece>& pieces = {},
                        const RotationSystem& system = rotationSystem(RotationKind::Srs));

/// These pages, in the usual colours.
Result<QString> fumenOf(FumenPages pages);

/// A page of this stack, and of the piece that an event locked on it.
Result<FumenPage> fumenPageOf(const Board& board, const std::optional<Event>& locked = {});

/// The field in a well of this size.
Result<Board> boardOf(const FumenField& field, const FieldSize& size = {});

/// Where play goes on from a page: with its quiz's pieces, or else with those that it and the pages
/// after it lock. Rows that are already full are cleared.
Result<Position> positionOf(const FumenPages& pages, std::size_t index, const FieldSize& size = {});

} // namespace luofang
