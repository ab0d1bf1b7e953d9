#include "path_finder.h"

#include <bitset>
#include <deque>
#include <set>

namespace luofang {
namespace {

/// One thing that a player does to a piece: tap a key, or hold Down until the piece lands.
struct Gesture {
    Key key = Key::Left;
    bool toFloor = false;
};

/// Simple paths are searched first: they are quicker to find, and look as a person's would.
enum class SoftDrops : std::uint8_t { None, ToFloor, ByRows };
constexpr std::array allSoftDrops{SoftDrops::None, SoftDrops::ToFloor, SoftDrops::ByRows};

/// A copy of the game on which keys are tried out, until its piece is gone.
class DryRun {
public:
    DryRun(Game game, Time gap, std::vector<Input>* script, Events& events)
        : m_game(std::move(game)), m_gap(gap), m_script(script), m_events(&events)
    {
    }

    [[nodiscard]] const Game& game() const { return m_game; }
    [[nodiscard]] bool isFalling() const { return !m_gone; }
    [[nodiscard]] const std::optional<Placement>& locked() const { return m_locked; }
    [[nodiscard]] int rowsRisen() const { return m_rowsRisen; }

    /// Where the piece would lock if left alone.
    [[nodiscard]] Placement landing() const
    {
        const Piece landed = *m_game.landing();
        const bool stays = landed == m_game.state().piece;
        return {landed.type, beforeTide(m_game.rules().system().cells(landed)),
                stays ? m_game.state().track.spin : Spin::None};
    }

    void begin(Time start, bool hold)
    {
        waitUntil(start);
        for (const Key key : allKeys) {
            if (m_game.state().held.has(key))
                apply(Input::release(m_game.now(), key));
        }
        if (hold)
            take({Key::Hold});
    }

    void take(Gesture step)
    {
        if (step.toFloor) {
            sink();
        } else if (isFalling()) {
            for (const Input& input : tap(m_game.rules(), m_game.now(), step.key))
                apply(input);
        }
        waitUntil(m_game.now() + m_gap);
    }

    void lock(Time notBefore)
    {
        const Key key = m_game.hasKey(Key::HardDrop) ? Key::HardDrop : Key::Down;
        waitUntil(std::max(notBefore, m_game.state().timers.guardUntil));
        if (isFalling())
            holdWhile(key, [] { return true; });
    }

private:
    [[nodiscard]] Cells beforeTide(Cells cells) const
    {
        for (Point& cell : cells)
            cell.y -= m_rowsRisen;
        return cells;
    }

    [[nodiscard]] int rowsToFall() const
    {
        return dropDistance(m_game.board(), m_game.rules().system(), m_game.state().piece);
    }

    void sink()
    {
        // Where Down locks a piece on the frame that it lands, gravity must do the last rows.
        const Rules& rules = m_game.rules();
        int margin = 0;
        if (rules.frames && rules.softDrop.locks && rules.lock.style != LockStyle::OnStep) {
            const Time row = rules.gravityAt(m_game.stats().level).rowTime();
            margin = static_cast<int>(1 + rules.frames->length / std::max(row, Time{1}));
        }
        if (rowsToFall() > margin)
            holdWhile(Key::Down, [&] { return rowsToFall() > margin; });
        if (m_game.hasGravity())
            waitWhile([&] { return rowsToFall() > 0; });
    }

    template <class Condition>
    void holdWhile(Key key, const Condition& condition)
    {
        apply(Input::press(m_game.now(), key));
        waitWhile(condition);
        apply(Input::release(m_game.now(), key));
    }

    template <class Condition>
    void waitWhile(const Condition& condition)
    {
        while (isFalling() && condition() && m_game.nextDeadline() != never) {
            m_game.advanceTo(m_game.nextDeadline(), m_events);
            watch();
        }
    }

    void waitUntil(Time time)
    {
        waitWhile([&] { return m_game.nextDeadline() <= time; });
        if (isFalling() && time > m_game.now()) {
            m_game.advanceTo(time, m_events);
            watch();
        }
    }

    void apply(const Input& input)
    {
        if (m_script != nullptr)
            m_script->push_back(input);
        m_game.apply(input, m_events);
        watch();
    }

    void watch()
    {
        for (const Event& event : *m_events) {
            if (!m_gone && event.kind == EventKind::GarbageRose)
                m_rowsRisen += event.rows;
            if (!m_gone && event.kind == EventKind::Locked)
                m_locked =
                    Placement{event.piece.type, beforeTide(event.cells), event.lock.clear.spin};
            m_gone |=
                m_locked || event.kind == EventKind::Ended || event.kind == EventKind::Emptied;
        }
        m_events->clear();
    }

    Game m_game;
    Time m_gap;
    std::vector<Input>* m_script;
    Events* m_events;
    bool m_gone = false;
    int m_rowsRisen = 0;
    std::optional<Placement> m_locked;
};

/// A breadth-first search over the positions of one piece.
class PathExplorer {
public:
    PathExplorer(const Game& game, const Pace& pace, bool hold)
        : m_game(game), m_pace(pace), m_hold(hold)
    {
    }

    /// Locks the piece at each placement that `wants` asks for, and tells `found`, until that
    /// returns true.
    template <class Wants, class Found>
    bool explore(SoftDrops softDrops, const Wants& wants, const Found& found)
    {
        const std::vector<Gesture> steps = stepsFor(softDrops);
        std::deque<std::pair<DryRun, int>> open;
        m_seen.reset();
        m_trail.clear();

        const auto arrive = [&](DryRun&& dryRun, int from, Gesture step) {
            if (dryRun.isFalling() ? !isNew(dryRun) : !dryRun.locked())
                return false;
            m_trail.push_back({from, step});
            if (wants(dryRun.isFalling() ? dryRun.landing() : *dryRun.locked())) {
                DryRun ending = dryRun;
                ending.lock(m_pace.drop);
                if (ending.locked() && found(*ending.locked()))
                    return true;
            }
            if (dryRun.isFalling())
                open.emplace_back(std::move(dryRun), static_cast<int>(m_trail.size()) - 1);
            return false;
        };

        if (arrive(begun(nullptr), -1, {}))
            return true;
        for (; !open.empty(); open.pop_front()) {
            const auto& [from, index] = open.front();
            for (const Gesture step : steps) {
                DryRun next = from;
                next.take(step);
                if (arrive(std::move(next), index, step))
                    return true;
            }
        }
        return false;
    }

    /// The inputs that lead to the placement found last.
    std::vector<Input> script()
    {
        std::vector<Gesture> steps;
        for (auto link = m_trail.back(); link.from >= 0; link = m_trail[link.from])
            steps.insert(steps.begin(), link.step);
        std::vector<Input> inputs;
        DryRun dryRun = begun(&inputs);
        for (const Gesture step : steps)
            dryRun.take(step);
        dryRun.lock(m_pace.drop);
        // A piece that locks by itself needs no key, but the schedule must last until then.
        if (const Time end = dryRun.game().now(); inputs.empty() || inputs.back().at < end)
            inputs.push_back(Input::release(end, Key::Down));
        return inputs;
    }

private:
    struct TrailLink {
        int from = -1;
        Gesture step;
    };

    /// An origin lies at most this far outside the board.
    static constexpr int border = 4;
    static constexpr int columns = Board::maxWidth + 2 * border;
    static constexpr int rows = Board::maxHeight + 2 * border;

    DryRun begun(std::vector<Input>* script)
    {
        DryRun dryRun(m_game, m_pace.gap, script, m_events);
        dryRun.begin(m_pace.start, m_hold);
        return dryRun;
    }

    [[nodiscard]] std::vector<Gesture> stepsFor(SoftDrops softDrops) const
    {
        std::vector<Gesture> steps;
        for (const Key key :
             {Key::Clockwise, Key::Anticlockwise, Key::Half, Key::Left, Key::Right}) {
            if (m_game.hasKey(key) && (key != Key::Half || m_pace.halfTurns))
                steps.push_back({key});
        }
        if (softDrops != SoftDrops::None)
            steps.push_back({Key::Down, true});
        if (softDrops == SoftDrops::ByRows)
            steps.push_back({Key::Down});
        return steps;
    }

    bool isNew(const DryRun& dryRun)
    {
        const Game& game = dryRun.game();
        const Piece piece = game.state().piece.moved({0, -dryRun.rowsRisen()});
        if (piece.origin.y < -border)
            return false;
        const std::size_t cell = (piece.origin.y + border) * columns + piece.origin.x + border;
        const std::size_t index =
            (cell * 4 + indexOf(piece.rotation)) * 3 + indexOf(game.state().track.spin);
        const bool seen = m_seen[index];
        m_seen[index] = true;
        return !seen;
    }

    const Game& m_game;
    Pace m_pace;
    bool m_hold;
    Events m_events;
    std::bitset<std::size_t{columns} * rows * 4 * 3> m_seen;
    std::vector<TrailLink> m_trail;
};

/// The other piece that a hold would bring, if the player can see it.
std::optional<PieceType> pieceAfterHold(const Game& game)
{
    const GameState& state = game.state();
    if (!game.hasKey(Key::Hold) || state.holdUsed || (!state.hold && state.preview.size == 0))
        return std::nullopt;
    const PieceType type = state.hold.value_or(state.preview.pieces.front().type);
    return type == state.piece.type ? std::nullopt : std::optional{type};
}

} // namespace

std::vector<Placement> reachablePlacements(const Game& game, const Pace& pace)
{
    if (!game.piece())
        return {};
    std::set<Placement> known;
    const auto isUnknown = [&](const Placement& placement) { return !known.contains(placement); };
    const auto note = [&](const Placement& placement) {
        known.insert(placement);
        return false;
    };
    for (const bool hold : {false, true}) {
        if (hold && !pieceAfterHold(game))
            continue;
        // A position counts only when first reached, and under gravity the way there matters. So a
        // wider choice of steps may miss what a narrower one finds.
        PathExplorer explorer(game, pace, hold);
        for (const SoftDrops softDrops : allSoftDrops)
            explorer.explore(softDrops, isUnknown, note);
    }
    // The hole of a row that has yet to rise is no place on this board.
    std::erase_if(known, [](const Placement& placement) {
        return std::ranges::min(placement.cells, {}, &Point::y).y < 0;
    });
    return {known.begin(), known.end()};
}

std::optional<std::vector<Input>> findPath(const Game& game, const Placement& target,
                                           const Pace& pace)
{
    if (!game.piece())
        return std::nullopt;
    const bool hold = target.type != game.piece()->type;
    if (hold && pieceAfterHold(game) != target.type)
        return std::nullopt;

    PathExplorer explorer(game, pace, hold);
    const auto isTarget = [&](const Placement& placement) { return placement == target; };
    for (const SoftDrops softDrops : allSoftDrops) {
        if (explorer.explore(softDrops, isTarget, isTarget))
            return explorer.script();
    }
    return std::nullopt;
}

} // namespace luofang
