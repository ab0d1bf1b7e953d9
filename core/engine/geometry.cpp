#include "geometry.h"

namespace luofang {
namespace {

Point cornerOf(const Cells& cells)
{
    return {cells[0].x, std::min({cells[0].y, cells[1].y, cells[2].y, cells[3].y})};
}

Point between(Point from, Point to)
{
    return {to.x - from.x, to.y - from.y};
}

Shape boxed(const Cells& cells)
{
    Shape shape{.corner = cornerOf(cells)};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Point cell = shape.cells[i] = between(shape.corner, cells[i]);
        shape.columns[cell.x] |= 1U << cell.y;
        shape.width = std::max(shape.width, cell.x + 1);
        shape.height = std::max(shape.height, cell.y + 1);
    }
    return shape;
}

void addKicks(Shape::Exit& exit, Approach& approach, const Kicks& kicks)
{
    const auto offsetOf = [](Point by) { return Approach::Offset{by.x, turnReach - by.y}; };
    approach.kicks = kicks.count;
    for (int kick = 0; kick < kicks.count; ++kick) {
        const Point moved = approach.unkicked + kicks.offsets[kick];
        exit.shifts |= 1U << (turnReach + moved.x);
        auto& offsets = approach.offsets[kick];
        offsets[0] = offsetOf(between(moved, {}));
        for (int earlier = 0; earlier < kick; ++earlier)
            offsets[1 + earlier] = offsetOf(between(kicks.offsets[kick], kicks.offsets[earlier]));
    }
}

} // namespace

Geometry::Geometry(const Rules& rules, PieceType pieceType)
    : type(pieceType), wellWidth(rules.field.width),
      wellHeight(rules.field.height + rules.field.hiddenRows), limit(rules.system().limit),
      cornerSpins(rules.scoring.spins && pieceType == PieceType::T),
      stuckSpins(rules.scoring.allSpins)
{
    const RotationSystem& system = rules.system();
    for (const Rotation rotation : allRotations) {
        Shape& shape = shapes[indexOf(rotation)] = boxed(system.shape(type, rotation));
        while (shapes[shape.twin].cells != shape.cells)
            ++shape.twin;
        if (cornerSpins)
            shape.spinCorners = cornersOfT(shape.cells);
    }
    if (type == PieceType::O)
        states = 1;

    // Turning an O takes it nowhere new, but can be a spin.
    for (const TurnDirection turn :
         {TurnDirection::Clockwise, TurnDirection::Anticlockwise, TurnDirection::Half}) {
        if (!rules.allows(turn) || (states == 1 && !stuckSpins))
            continue;
        for (int from = 0; from < states; ++from) {
            Shape::Exit& exit = shapes[from].exits[turns];
            exit.to = static_cast<int>(turned(allRotations[from], turn)) % states;
            Shape& to = shapes[exit.to];
            Approach& approach = to.approaches[turns];
            approach.from = from;
            approach.unkicked = between(shapes[from].corner, to.corner);
            approach.quarter = turn != TurnDirection::Half;
            addKicks(exit, approach, system.kicksOf(type, allRotations[from], turn));
        }
        ++turns;
    }

    // Turning needs four free rows below the spawn, and more where each turn also sinks the piece.
    const int sinking =
        system.kicksOf(type, Rotation::Spawn, TurnDirection::Clockwise).offsets[0].y;
    spawn = entranceOf(rules.spawned(type));
    spawn.dropsOneRow = rules.spawn.dropsOneRow;
    spawn.openUpTo = spawn.at.y - (spawn.dropsOneRow ? 1 : 0) - 4 + 3 * sinking;
}

Entrance Geometry::entranceOf(const Piece& piece) const
{
    const int state = static_cast<int>(piece.rotation);
    return {.state = state % states, .at = piece.origin + shapes[state].corner};
}

Placement Geometry::placementOf(Landing landing) const
{
    Placement placement{type, shapes[landing.state].cells, landing.spin};
    for (Point& cell : placement.cells)
        cell = cell + Point{landing.x, landing.y};
    return placement;
}

Landing Geometry::landingOf(const Placement& placement) const
{
    const Shape shape = boxed(placement.cells);
    std::uint8_t state = 0;
    while (state + 1 < states && shapes[state].columns != shape.columns)
        ++state;
    return {type, state, static_cast<std::uint8_t>(shape.corner.x),
            static_cast<std::uint8_t>(shape.corner.y), placement.spin};
}

} // namespace luofang
