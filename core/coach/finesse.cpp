#include "finesse.h"

#include <algorithm>

namespace luofang {
namespace {

/// About how long a practised player takes from one press to the next.
constexpr Time pressTime = Millis{100};

struct Reached {
    Piece piece;
    Strokes keys;
};

/// Walks a piece through the fewest presses to each place. After each press it falls as far as
/// gravity takes it meanwhile.
class KeyWalk {
public:
    KeyWalk(const Rules& rules, const Board& board, HalfTurnKey half, Time rowTime)
        : m_rules(rules), m_board(board), m_half(half),
          m_rowsPerPress(rowTime > Time{} ? static_cast<int>(std::min<Time::rep>(
                                                pressTime / rowTime, Board::maxHeight))
                                          : Board::maxHeight)
    {
    }

    /// In order of rising cost.
    [[nodiscard]] std::vector<Reached> from(const Piece& start) const
    {
        // Of equally short paths, one that shifts first is found first: it starts auto-shift
        // soonest.
        constexpr std::array<Stroke, 7> strokes{{{Key::Left},
                                                 {Key::Right},
                                                 {Key::Left, true},
                                                 {Key::Right, true},
                                                 {Key::Clockwise},
                                                 {Key::Anticlockwise},
                                                 {Key::Half}}};
        std::vector<Reached> reached{{start, {}}};
        for (std::size_t i = 0; i < reached.size(); ++i) {
            for (const Stroke stroke : strokes) {
                const Piece next = after(reached[i].piece, stroke);
                if (std::ranges::find(reached, next, &Reached::piece) != reached.end())
                    continue;
                Strokes keys = reached[i].keys;
                keys.push_back(stroke);
                reached.push_back({next, std::move(keys)});
            }
        }
        return reached;
    }

    [[nodiscard]] Piece fallen(Piece piece, int rows = Board::maxHeight) const
    {
        for (; rows > 0 && fits(piece.moved({0, -1})); --rows)
            --piece.origin.y;
        return piece;
    }

    [[nodiscard]] std::optional<Strokes> keysTo(const Piece& start, const Cells& target) const
    {
        for (Reached& each : from(start)) {
            if (m_rules.system().cells(fallen(each.piece)) == target)
                return std::move(each.keys);
        }
        return std::nullopt;
    }

    [[nodiscard]] Piece after(Piece piece, Stroke stroke) const
    {
        if (const auto turn = turnOf(stroke.key)) {
            if (!m_rules.allows(*turn) ||
                (*turn == TurnDirection::Half && m_half == HalfTurnKey::Unused))
                return piece;
            const auto result = tryTurn(m_board, m_rules.system(), piece, *turn);
            return result ? fallen(result->piece, m_rowsPerPress) : piece;
        }
        const Point step{stroke.key == Key::Left ? -1 : 1, 0};
        while (fits(piece.moved(step))) {
            piece = fallen(piece.moved(step), m_rowsPerPress);
            if (!stroke.toWall)
                break;
        }
        return piece;
    }

private:
    [[nodiscard]] bool fits(const Piece& piece) const
    {
        return m_board.fits(m_rules.system().cells(piece));
    }

    const Rules& m_rules;
    const Board& m_board;
    HalfTurnKey m_half;
    int m_rowsPerPress;
};

Cells onTheFloor(Cells cells)
{
    const int bottom = std::ranges::min(cells, {}, &Point::y).y;
    for (Point& cell : cells)
        cell.y -= bottom;
    return cells;
}

} // namespace

std::vector<FinesseTarget> finesseTargets(const Rules& rules, PieceType type, Rotation state,
                                          HalfTurnKey half)
{
    const Board empty = rules.field.emptyBoard();
    const KeyWalk walk(rules, empty, half, never);
    const Piece start = walk.fallen(rules.spawned(type, state), rules.spawn.dropsOneRow ? 1 : 0);

    std::vector<FinesseTarget> targets;
    for (Reached& each : walk.from(start)) {
        const Piece landed = walk.fallen(each.piece);
        const Cells cells = rules.system().cells(landed);
        if (std::ranges::find(targets, cells, &FinesseTarget::cells) == targets.end())
            targets.push_back({landed, cells, std::move(each.keys)});
    }
    return targets;
}

std::optional<Strokes> shortestKeys(const Rules& rules, const Board& board, const Piece& entered,
                                    const Cells& target, HalfTurnKey half, Time rowTime)
{
    if (!board.isOpenAbove(target))
        return std::nullopt;
    const Board empty = rules.field.emptyBoard();
    auto open = KeyWalk(rules, empty, half, never).keysTo(entered, onTheFloor(target));
    if (!open)
        return std::nullopt;

    const KeyWalk walk(rules, board, half, rowTime);
    Piece piece = entered;
    for (const Stroke stroke : *open)
        piece = walk.after(piece, stroke);
    if (rules.system().cells(walk.fallen(piece)) == target)
        return open;

    // The stack may also offer a short cut, but nobody is asked to find that.
    auto real = walk.keysTo(entered, target);
    return real && real->size() >= open->size() ? real : std::nullopt;
}

FinesseCounter::FinesseCounter(const Game& game)
{
    enter(game.state().piece, game);
}

FinesseCounter::FinesseCounter(const Recording& recording)
{
    Events events;
    Game game(recording.setup, &events);
    const auto take = [&] {
        for (const Event& event : events)
            add(event, game);
        events.clear();
    };
    const auto advance = [&](Time time) {
        while (!game.isOver() && game.nextDeadline() <= time) {
            game.advanceTo(game.nextDeadline(), &events);
            take();
        }
    };
    take();
    for (const Input& input : recording.inputs) {
        advance(input.at);
        game.apply(input, &events);
        take();
    }
    advance(recording.end);
}

void FinesseCounter::add(const Event& event, const Game& game)
{
    switch (event.kind) {
    case EventKind::Spawned:
    case EventKind::Held: enter(event.piece, game); break;
    case EventKind::Turned:
        if (event.piece.rotation == turned(m_rotation, TurnDirection::Half))
            m_half = HalfTurnKey::Used;
        m_rotation = event.piece.rotation;
        break;
    case EventKind::Locked: lock(event, game.rules()); break;
    default: break;
    }
}

void FinesseCounter::enter(const Piece& piece, const Game& game)
{
    m_board = game.board();
    m_entered = piece;
    m_rotation = piece.rotation;
    m_half = HalfTurnKey::Unused;
    m_rowTime = game.hasGravity() ? game.rules().gravityAt(game.stats().level).rowTime() : never;
}

void FinesseCounter::lock(const Event& event, const Rules& rules)
{
    m_last = {.presses = event.lock.presses};
    if (event.lock.clear.spin != Spin::None)
        return;
    auto keys = shortestKeys(rules, m_board, m_entered, event.cells, m_half, m_rowTime);
    if (!keys)
        return;
    m_last.judged = true;
    m_last.shortest = std::move(*keys);
    m_faults += m_last.faults();
}

} // namespace luofang
