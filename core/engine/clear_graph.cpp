#include "clear_graph.h"

#include "clear_field.h"

namespace luofang {
namespace {

/// Some 200 MB.
constexpr std::size_t mostStacks = 2'000'000;

template <class Rows>
class RowsGraph final : public ClearGraph {
public:
    explicit RowsGraph(const Rules& rules) : ClearGraph(rules.can.hold), m_field(rules) {}

    Id stackOf(const Board& board, int lines) override
    {
        return idOf(m_field.stackOf(board, lines));
    }

    std::vector<Cells> placements(Id from, PieceType type, Id to) override
    {
        std::vector<Cells> found;
        m_field.forEachMove(m_rows[from], type, [&](const Rows& cells, const Stack& after) {
            if (after == m_rows[to])
                found.push_back(m_field.cellsOf(cells));
        });
        return found;
    }

private:
    using Stack = typename ClearField<Rows>::Stack;

    void findMoves(Id from, PieceType type, std::vector<Id>& to) override
    {
        m_field.forEachMove(Stack(m_rows[from]), type,
                            [&](const Rows&, const Stack& after) { to.push_back(idOf(after)); });
    }

    /// A stack's place in the table, or the free one that it would take.
    Id& slotOf(const Stack& stack)
    {
        std::size_t at = Random(std::hash<Rows>{}(stack.filled) + stack.lines).next();
        for (;; ++at) {
            Id& slot = m_table[at & (m_table.size() - 1)];
            if (slot == 0 || m_rows[slot - 1] == stack)
                return slot;
        }
    }

    Id idOf(const Stack& stack)
    {
        if (2 * m_rows.size() >= m_table.size()) {
            m_table.assign(std::max<std::size_t>(1024, 4 * m_table.size()), 0);
            for (Id id = 0; id < m_rows.size(); ++id)
                slotOf(m_rows[id]) = id + 1;
        }
        Id& slot = slotOf(stack);
        if (slot == 0) {
            m_rows.push_back(stack);
            slot = 1 + (stack.lines == 0
                            ? addStack(0, 0, 0)
                            : addStack(m_field.piecesNeeded(stack), m_field.surplus(stack),
                                       m_field.untidiness(stack)));
        }
        return slot - 1;
    }

    ClearField<Rows> m_field;
    std::vector<Stack> m_rows;
    std::vector<Id> m_table; ///< one more than each id
};

} // namespace

PieceRun::PieceRun(std::optional<PieceType> hold, std::span<const PieceType> queue)
{
    if (hold)
        *this = then(*hold);
    for (std::size_t i = 0; i < queue.size() && size() < capacity; ++i)
        *this = then(queue[i]);
}

std::unique_ptr<ClearGraph> ClearGraph::create(const Rules& rules)
{
    if (rules.field.width == narrowWidth)
        return std::make_unique<RowsGraph<NarrowRows>>(rules);
    return std::make_unique<RowsGraph<WideRows>>(rules);
}

ClearGraph::ClearGraph(bool holds) : m_holds(holds), m_answers(1024) {}

bool ClearGraph::isFull() const
{
    return m_stacks.size() >= mostStacks;
}

ClearGraph::Id ClearGraph::addStack(int needed, int surplus, int untidiness)
{
    m_stacks.push_back({.needed = static_cast<std::uint8_t>(needed),
                        .surplus = static_cast<std::uint8_t>(surplus),
                        .untidiness = static_cast<std::uint16_t>(untidiness)});
    constexpr std::size_t mostAnswers = 1U << 22U;
    if (m_stacks.size() > m_answers.size() && m_answers.size() < mostAnswers)
        m_answers.assign(4 * m_answers.size(), {});
    return static_cast<Id>(m_stacks.size() - 1);
}

std::size_t ClearGraph::firstMove(Id from, PieceType type)
{
    if (const std::uint32_t known = m_stacks[from].moves[indexOf(type)]; known != 0 || isFull())
        return known;
    m_found.clear();
    findMoves(from, type, m_found);
    std::ranges::sort(m_found, {}, [&](Id to) { return std::pair(untidiness(to), to); });
    const std::size_t first = m_moves.size();
    std::ranges::unique_copy(m_found, std::back_inserter(m_moves));
    m_moves.push_back(noStack);
    return m_stacks[from].moves[indexOf(type)] = static_cast<std::uint32_t>(first);
}

ClearGraph::Answer& ClearGraph::answerSlot(Id stack, PieceRun pieces)
{
    const std::uint64_t hash = Random(pieces.bits() ^ std::uint64_t{stack} << 40U).next();
    return m_answers[hash & (m_answers.size() - 1)];
}

bool ClearGraph::solves(Id stack, PieceRun pieces)
{
    const int needed = piecesNeeded(stack);
    if (needed == 0 || pieces.size() < needed)
        return needed == 0;
    pieces = pieces.first(piecesUsable(stack));
    const bool isKept = needed > 1;
    if (const Answer* known = isKept ? &answerSlot(stack, pieces) : nullptr;
        known != nullptr && known->stack == stack && known->pieces == pieces.bits())
        return known->solves;

    bool solved = false;
    for (int choice = 0; choice < choices(pieces) && !solved; ++choice) {
        const PieceRun rest = pieces.without(choice);
        ClearStock stock;
        for (int i = rest.size() - 1; i >= 0; --i)
            stock.add(rest[i]);
        solved = anyMove(stack, pieces[choice], [&](Id to) {
            return needed == 1 ||
                   (stock.canBalance(m_stacks[to].surplus, needed - 1) && solves(to, rest));
        });
    }
    if (isKept)
        answerSlot(stack, pieces) = {pieces.bits(), stack, solved};
    return solved;
}

} // namespace luofang
