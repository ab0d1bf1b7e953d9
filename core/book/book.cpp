#include "book.h"

#include "follower.h"

#include <algorithm>

namespace luofang {
namespace {

int garbageBeneath(const Board& board)
{
    return std::countr_one(board.garbageRows());
}

Placement raisedBy(Placement placement, int rows)
{
    for (Point& cell : placement.cells)
        cell.y += rows;
    return placement;
}

/// The placement as it would be without the garbage. Nothing if it goes into the garbage.
std::optional<Placement> aboveGarbage(const BookMove& move)
{
    const Placement placement = raisedBy(move.placement, -garbageBeneath(move.board));
    if (move.board.width() != Silhouette::width ||
        !std::ranges::all_of(placement.cells, Silhouette::contains))
        return std::nullopt;
    return placement;
}

/// The moves, for as long as each is made on what the others built, and until a perfect clear.
std::vector<TracedMove> traceOf(std::span<const BookMove> moves)
{
    std::vector<TracedMove> trace;
    Silhouette stack;
    for (const BookMove& move : moves) {
        const auto above = aboveGarbage(move);
        if (!above || Silhouette(move.board, garbageBeneath(move.board)) != stack.cleared())
            break;
        const Placement placement = restored(*above, stack.fullRows());
        if (!std::ranges::all_of(placement.cells, Silhouette::contains))
            break;
        stack.add(placement.cells);
        trace.push_back({placement, stack});
        if (!stack.cleared().firstCell())
            break;
    }
    return trace;
}

/// Until its spare piece has come twice, such an opener looks like many a first bag.
bool usesSpare(const Opener& opener, std::span<const TracedMove> moves)
{
    const auto isSpare = [&](const TracedMove& move) {
        return move.placement.type == opener.spare;
    };
    return !opener.spare || std::ranges::count_if(moves, isSpare) >= 2;
}

/// How well an opener explains some moves.
struct Claim {
    /// After one opener, free play may agree with a relative of it for this long by chance.
    static constexpr int finishedLead = 2;

    int reach = 0;
    bool finished = false;
    bool whole = false;

    friend auto operator<=>(const Claim&, const Claim&) = default;
};

Claim claimOf(const Follower& follower)
{
    const bool finished = follower.isFinished();
    return {follower.length() + (finished ? Claim::finishedLead : 0), finished, follower.isWhole()};
}

} // namespace

Book::Book(std::vector<Opener> openers)
    : m_openers(std::move(openers)), m_trees(m_openers.begin(), m_openers.end())
{
}

Book::Book(std::vector<Opener> openers, const Book& rest) : Book(std::move(openers))
{
    m_openers.insert(m_openers.end(), rest.m_openers.begin(), rest.m_openers.end());
    m_trees.insert(m_trees.end(), rest.m_trees.begin(), rest.m_trees.end());
}

const Opener* Book::opener(std::string_view id) const
{
    const auto found = std::ranges::find(m_openers, id, &Opener::id);
    return found == m_openers.end() ? nullptr : &*found;
}

std::optional<Opening> Book::follow(std::span<const BookMove> moves, BookStart start) const
{
    const std::vector<TracedMove> trace = traceOf(moves);
    std::vector<TracedMove> mirror = trace;
    for (TracedMove& move : mirror)
        move = {mirrored(move.placement), move.after.mirrored()};

    Opening opening;
    std::optional<Follower> best;
    Claim strongest;
    for (std::size_t index = 0; index < m_trees.size(); ++index) {
        const Opener& opener = m_openers[index];
        if (opener.spare && start == BookStart::WholeBag)
            continue;
        const int shortest =
            std::min(shortestOpening, static_cast<int>(opener.stages.front().steps.size()));
        for (const bool inMirror : {false, true}) {
            const std::span hand(inMirror ? mirror : trace);
            Follower follower(m_trees[index], hand);
            const int least = std::max(shortest, strongest.reach - Claim::finishedLead);
            if (follower.length() >= least)
                follower.settle();
            if (follower.length() < least || !usesSpare(opener, hand.first(follower.length())))
                continue;
            if (const Claim claim = claimOf(follower); claim > strongest) {
                strongest = claim;
                opening = {&opener, inMirror, follower.length(), claim.finished};
                best = std::move(follower);
            }
        }
    }
    if (!best)
        return std::nullopt;

    if (!opening.finished) {
        const Board& board = moves[std::min<std::size_t>(opening.length, moves.size() - 1)].board;
        for (const Placement& placement : best->wanted()) {
            opening.wanted.push_back(raisedBy(opening.mirrored ? mirrored(placement) : placement,
                                              garbageBeneath(board)));
        }
    }
    return opening;
}

const Opener* Book::find(const BookMove& move) const
{
    const auto placement = aboveGarbage(move);
    if (!placement)
        return nullptr;
    const Silhouette stack(move.board, garbageBeneath(move.board));
    for (std::size_t index = 0; index < m_trees.size(); ++index) {
        if (m_trees[index].makes(stack, *placement) ||
            m_trees[index].makes(stack.mirrored(), mirrored(*placement)))
            return &m_openers[index];
    }
    return nullptr;
}

} // namespace luofang
