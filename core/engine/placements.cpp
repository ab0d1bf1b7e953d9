#include "placements.h"

#include "generator.h"

namespace luofang {

Rules plainSrsRules()
{
    Rules rules;
    rules.can.halfTurn = false;
    rules.scoring.spins = true;
    return rules;
}

std::vector<Placement> placementsOf(const Board& board, const Rules& rules, const Piece& from,
                                    Gravity gravity)
{
    Geometry geometry(rules, from.type);
    geometry.wellWidth = board.width();
    geometry.wellHeight = board.height();

    StackBatch<FullLane> stacks;
    stacks.add(Stack(board));
    Generator<FullLane> generator;
    generator.run(stacks, geometry, geometry.entranceOf(from), gravity);

    std::vector<Placement> placements;
    generator.forEach(
        geometry, 0, [&](Landing landing) { placements.push_back(geometry.placementOf(landing)); });
    return placements;
}

struct PackedGenerator::Tables {
    std::array<Geometry, pieceTypeCount> geometries;
    std::array<std::array<PackedRows, 4>, pieceTypeCount> shapes{};
    StackBatch<LowLane> lowStacks;
    Generator<LowLane> low;
    StackBatch<FullLane> stacks;
    Generator<FullLane> general;
    std::vector<PackedRows> found;
};

PackedGenerator::PackedGenerator(const Rules& rules) : m_tables(std::make_unique<Tables>())
{
    Rules spinless = rules;
    spinless.scoring.spins = spinless.scoring.allSpins = false;
    for (const PieceType type : allPieceTypes) {
        Geometry& geometry = m_tables->geometries[indexOf(type)] = Geometry(spinless, type);
        geometry.wellWidth = 10;
        geometry.spawn.openUpTo = lowStack;
        for (int state = 0; state < geometry.states; ++state) {
            for (const Point cell : geometry.shapes[state].cells)
                m_tables->shapes[indexOf(type)][state] |= PackedRows{1} << (10 * cell.y + cell.x);
        }
    }
}

PackedGenerator::~PackedGenerator() = default;

std::span<const PackedRows> PackedGenerator::placements(PackedRows board, PieceType type, int rows)
{
    // The product moves the bits of a column, which lie ten apart, next to each other.
    constexpr PackedRows firstColumn = 0x0004'0100'4010'0401;
    constexpr PackedRows gather = 0x0000'2010'0804'0201;
    Stack stack;
    for (int x = 0; x < stack.width; ++x)
        stack.columns[x] = (board >> x & firstColumn) * gather >> 45U & rowsBelow(6);

    const Geometry& geometry = m_tables->geometries[indexOf(type)];
    const auto& shapes = m_tables->shapes[indexOf(type)];
    auto& found = m_tables->found;
    found.clear();
    const auto generate = [&](auto& generator, auto& stacks) {
        stacks.clear();
        stacks.add(stack);
        generator.run(stacks, geometry, geometry.spawn);
        generator.forEach(geometry, 0, [&](Landing at) {
            if (at.y + geometry.shapes[at.state].height <= rows)
                found.push_back(shapes[at.state] << (10 * at.y + at.x));
        });
    };
    if (highestLowStack(geometry, Gravity::Slow) >= rows)
        generate(m_tables->low, m_tables->lowStacks);
    else
        generate(m_tables->general, m_tables->stacks);
    return found;
}

} // namespace luofang
