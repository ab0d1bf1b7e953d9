#include "game.h"

#include "framed_motion.h"
#include "garbage.h"
#include "timed_motion.h"

namespace luofang {
namespace {

Time timeLimit(const Mode& mode)
{
    return mode.timeLimit > Time{} ? mode.timeLimit : longestGame;
}

Time motionDeadline(const Rules& rules, const GameState& state)
{
    return std::min({state.tideAt, state.roll.until,
                     rules.frames ? FramedMotion::nextDeadline(*rules.frames, state)
                                  : TimedMotion::nextDeadline(state)});
}

void pressKey(Mechanics& mechanics, Key key)
{
    GameState& state = mechanics.state();
    if (state.held.has(key) || !keyWorks(mechanics.setup(), key))
        return;
    state.held.add(key);
    ++state.stats.keys;
    if (key == Key::Left || key == Key::Right || turnOf(key))
        ++state.track.presses;

    if (mechanics.setup().rules.frames)
        state.pressed.add(key);
    else
        TimedMotion(mechanics).press(key);
}

void releaseKey(Mechanics& mechanics, Key key)
{
    GameState& state = mechanics.state();
    if (!state.held.has(key))
        return;
    state.held.remove(key);
    if (!mechanics.setup().rules.frames)
        TimedMotion(mechanics).release(key);
}

/// After a change to the board, the speed or the handling.
void adjustMotion(Mechanics& mechanics)
{
    if (!mechanics.setup().rules.frames)
        TimedMotion(mechanics).adjust();
}

/// FNV-1a over 64-bit numbers.
class Digest {
public:
    void add(std::int64_t number)
    {
        for (unsigned shift = 0; shift < 64; shift += 8)
            m_value = (m_value ^ (static_cast<std::uint64_t>(number) >> shift & 0xFFU)) * prime;
    }
    void add(std::optional<PieceType> type) { add(type ? static_cast<int>(*type) : -1); }
    [[nodiscard]] std::uint64_t value() const { return m_value; }

private:
    static constexpr std::uint64_t prime = 0x100000001B3U;
    std::uint64_t m_value = 0xCBF29CE484222325U;
};

} // namespace

Game::Game(Setup setup, Events* events) : m_setup(std::make_shared<const Setup>(std::move(setup)))
{
    Mechanics(*m_setup, m_state, events).prepare();
    advanceTo(m_state.now, events);
}

void Game::advanceTo(Time time, Events* events)
{
    Mechanics mechanics(*m_setup, m_state, events);
    const Time limit = timeLimit(mode());
    const Time until = std::min(time, limit);
    while (!isOver()) {
        const Time deadline = motionDeadline(rules(), m_state);
        m_state.now = std::max(m_state.now, std::min(deadline, until));
        if (deadline > m_state.now)
            break;
        if (m_state.roll.until <= m_state.now) {
            mechanics.end(Outcome::Finished);
        } else if (m_state.tideAt <= m_state.now) {
            mechanics.raiseRow(takeTideRow(*m_setup, m_state));
            adjustMotion(mechanics);
        } else if (rules().frames) {
            FramedMotion(mechanics).runFrame();
        } else {
            TimedMotion(mechanics).runDeadline();
        }
    }
    if (!isOver() && m_state.now >= limit)
        mechanics.end(Outcome::Finished);
}

void Game::apply(const Input& input, Events* events)
{
    advanceTo(input.at, events);
    if (isOver() || !input.isValid())
        return;

    Mechanics mechanics(*m_setup, m_state, events);
    switch (input.kind) {
    case InputKind::Press: pressKey(mechanics, allKeys[input.value]); break;
    case InputKind::Release: releaseKey(mechanics, allKeys[input.value]); break;
    case InputKind::Garbage: mechanics.receiveGarbage(input.value); break;
    case InputKind::Attack: mechanics.receive(input.attack()); break;
    case InputKind::Assist: m_state.stats.assisted = true; break;
    case InputKind::End: mechanics.end(Outcome(input.value)); break;
    default:
        if (input.kind == InputKind::Speed)
            mechanics.setLevel(input.value);
        changeHandling(m_state.handling, input);
        followScript(mechanics, input);
        adjustMotion(mechanics);
    }
    advanceTo(m_state.now, events);
}

Time Game::nextDeadline() const
{
    if (isOver())
        return never;
    const Time motion = motionDeadline(rules(), m_state);
    return mode().timeLimit > Time{} ? std::min(motion, mode().timeLimit) : motion;
}

std::optional<Piece> Game::piece() const
{
    return m_state.phase == Phase::Falling ? std::optional{m_state.piece} : std::nullopt;
}

std::optional<Piece> Game::landing() const
{
    const auto falling = piece();
    if (!falling)
        return std::nullopt;
    return falling->moved({0, -dropDistance(board(), rules().system(), *falling)});
}

std::vector<PieceType> Game::piecesInSight() const
{
    std::vector<PieceType> pieces;
    if (piece())
        pieces.push_back(m_state.piece.type);
    for (const Upcoming& next : m_state.preview)
        pieces.push_back(next.type);
    return pieces;
}

std::optional<int> Game::leftInBag() const
{
    if (rules().randomizer != RandomizerKind::Bag || mode().queueOnly || m_state.scripted)
        return std::nullopt;
    // The randomizer's draws go on from the setup's own queue, so they say where bags end.
    const auto waiting = m_state.preview.size + std::ssize(m_setup->position.queue) - m_state.dealt;
    const int undrawn = pieceTypeCount - m_state.randomizer.drawCount() % pieceTypeCount;
    return static_cast<int>((waiting + undrawn) % pieceTypeCount);
}

bool Game::hasKey(Key key) const
{
    return keyWorks(*m_setup, key);
}

std::string Game::grade() const
{
    return gradeFor(rules().grades, stats().score, stats().checkpointsPassed);
}

Position Game::position() const
{
    Position position{.board = board(),
                      .queue = piecesInSight(),
                      .hold = m_state.hold,
                      .streak = m_state.streak,
                      .draws = m_state.randomizer.drawCount()};

    const std::vector<PieceType>& own = m_setup->position.queue;
    position.queue.insert(position.queue.end(), own.begin() + m_state.dealt, own.end());
    return position;
}

// Stored replays hold this number: what goes into it, and in which order, must not change.
std::uint64_t Game::checksum() const
{
    Digest digest;
    for (int y = 0; y < board().stackHeight(); ++y) {
        for (int x = 0; x < board().width(); ++x)
            digest.add(static_cast<int>(board().at({x, y})));
    }
    if (const auto falling = piece()) {
        digest.add(falling->type);
        for (const Point cell : rules().system().cells(*falling))
            digest.add(cell.y * Board::maxWidth + cell.x);
    }
    digest.add(m_state.hold);
    for (const Upcoming& next : m_state.preview)
        digest.add(next.type);

    const Stats& s = stats();
    for (const int figure : {s.lines, s.level, s.pieces, s.keys, s.attack, m_state.garbage.rows(),
                             m_state.streak.clears, m_state.streak.backToBack ? 1 : 0,
                             s.assisted ? 1 : 0, isOver() ? static_cast<int>(m_state.outcome) : -1})
        digest.add(figure);
    digest.add(s.score);
    digest.add(m_state.now.count());
    return digest.value();
}

bool keyWorks(const Setup& setup, Key key)
{
    if (const auto turn = turnOf(key))
        return setup.rules.allows(*turn);
    if (key == Key::Hold)
        return setup.rules.can.hold;
    // Without gravity nothing else would lock a piece.
    return key != Key::HardDrop || setup.rules.can.hardDrop || !setup.mode.gravity;
}

std::array<Input, 2> tap(const Rules& rules, Time at, Key key)
{
    Time length = rules.frames ? rules.frames->length : Time{};
    if (key == Key::Down && !rules.softDrop.startsAtOnce && !rules.softDrop.steps.empty())
        length += rules.softDrop.steps.front();
    return {Input::press(at, key), Input::release(at + length, key)};
}

} // namespace luofang
