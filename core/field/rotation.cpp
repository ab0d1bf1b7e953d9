#include "rotation.h"

#include "rotation_tables.h"

namespace luofang {
namespace {

bool centreColumnBlocks(const Board& board, const RotationSystem& system, const Piece& from,
                        const Piece& to)
{
    const bool threeWide =
        from.type == PieceType::J || from.type == PieceType::L || from.type == PieceType::T;
    const bool flat = from.rotation == Rotation::Spawn || from.rotation == Rotation::Reverse;
    if (!threeWide || !flat)
        return false;

    // The cells come sorted by x, so the first found in the highest row is the first as one reads.
    std::optional<Point> first;
    for (const Point cell : system.cells(to)) {
        if (!board.isFree(cell) && (!first || cell.y > first->y))
            first = cell;
    }
    return first && first->x == to.origin.x + 1;
}

} // namespace

const RotationSystem& rotationSystem(RotationKind kind)
{
    static constexpr std::array systems{&tables::srs, &tables::srsPlus, &tables::retro,
                                        &tables::ars, &tables::classic, &tables::wide};
    return *systems[indexOf(kind)];
}

std::optional<TurnResult> tryTurn(const Board& board, const RotationSystem& system,
                                  const Piece& piece, TurnDirection turn)
{
    const Piece unkicked{piece.type, turned(piece.rotation, turn), piece.origin};
    const auto canFall = [&](const Piece& p) { return board.fits(system.cells(p.moved({0, -1}))); };

    if (system.limit == TurnLimit::RoomBelow && !(canFall(piece) && canFall(unkicked)))
        return std::nullopt;
    if (system.limit == TurnLimit::CentreColumn &&
        centreColumnBlocks(board, system, piece, unkicked))
        return std::nullopt;

    const Kicks& kicks = system.kicksOf(piece.type, piece.rotation, turn);
    for (int i = 0; i < kicks.count; ++i) {
        const Piece kicked = unkicked.moved(kicks.offsets[i]);
        if (board.fits(system.cells(kicked)))
            return TurnResult{kicked, i};
    }
    return std::nullopt;
}

int dropDistance(const Board& board, const RotationSystem& system, const Piece& piece)
{
    int rows = 0;
    while (board.fits(system.cells(piece.moved({0, -rows - 1}))))
        ++rows;
    return rows;
}

Piece spawnPiece(const RotationSystem& system, PieceType type, Rotation rotation, int width,
                 int visibleHeight)
{
    Piece piece{type, rotation, system.spawns[indexOf(type)] + Point{width / 2 - 5, visibleHeight}};
    const Cells cells = system.cells(piece);
    piece.origin.x += std::max(0, -cells.front().x) - std::max(0, cells.back().x - (width - 1));
    return piece;
}

} // namespace luofang
