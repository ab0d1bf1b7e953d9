#include "rules.h"

namespace luofang {

const GravityStep& Rules::gravityAt(int level) const
{
    const auto above =
        std::partition_point(gravity.begin() + 1, gravity.end(),
                             [&](const GravityStep& step) { return step.level <= level; });
    return *(above - 1);
}

Time Rules::entryDelay(int lockRow) const
{
    Time delay = delays.entry.empty() ? Time{} : delays.entry.front().delay;
    for (const EntryStep& step : delays.entry) {
        if (step.row <= lockRow)
            delay = step.delay;
    }
    return delay;
}

bool Rules::allows(TurnDirection turn) const
{
    return turn == TurnDirection::Clockwise ||
           (turn == TurnDirection::Half ? can.halfTurn : can.anticlockwise);
}

bool Rules::showsGhost(int level) const
{
    return can.ghost && (can.ghostBelowLevel == 0 || level < can.ghostBelowLevel);
}

bool Rules::losesHiddenCells() const
{
    return rotation == RotationKind::Retro && !topOut.blockOut && !topOut.lockOut;
}

Piece Rules::spawned(PieceType type, Rotation state) const
{
    return spawnPiece(system(), type, state, field.width, field.height);
}

int hiddenRowsNeeded(const Rules& rules)
{
    int top = 0;
    for (const PieceType type : allPieceTypes) {
        for (const Rotation state : allRotations) {
            const Piece piece =
                rules.spawned(type, rules.spawn.randomState ? state : Rotation::Spawn);
            for (const Point cell : rules.system().cells(piece))
                top = std::max(top, cell.y + 1 - rules.field.height);
        }
    }
    return top;
}

} // namespace luofang
