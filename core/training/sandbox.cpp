#include "sandbox.h"

#include "core/engine/path_finder.h"
#include "core/formats/fumen/fumen_games.h"
#include "core/formats/presets.h"

namespace luofang {

Sandbox::Sandbox(QObject* parent, GameController::Clock clock)
    : QObject(parent), m_controller(nullptr, std::move(clock))
{
    connect(&m_controller, &GameController::happened, this,
            [this](Seat, const Event& event) { onEvent(event); });
    connect(&m_controller, &GameController::stepped, this, &Sandbox::onStepped);
    openEmpty(*findRules(ruleSetIds().first()));
}

void Sandbox::openEmpty(const Rules& rules)
{
    const Mode mode = *findMode("practice");
    // An attack means little under rules that know no spins.
    Setup setup{.rules = rules, .mode = mode, .seed = freshSeed(mode)};
    setup.mode.aim = rules.scoring.spins ? mode.aim : Aim::Score;
    open(setup);
}

void Sandbox::open(const Setup& setup)
{
    Setup own{.rules = setup.rules, .mode = *findMode("practice"), .seed = setup.seed};
    own.mode.aim = setup.mode.aim;
    own.mode.queueOnly = setup.mode.queueOnly;

    m_level = setup.startLevel.value_or(setup.rules.levels.start);

    own.position = setup.position;
    if (!own.position.board)
        own.position.board = own.rules.field.emptyBoard();
    // Dealing the pieces in sight makes them part of the position, to be edited.
    const Game start(own);
    Position position = start.isOver() ? own.position : start.position();
    own.position = {};
    push({std::make_shared<const Setup>(std::move(own)), std::move(position), ++m_lastRun});
    restore();
}

void Sandbox::reset(const Setup& setup)
{
    m_steps.clear();
    open(setup);
}

void Sandbox::edit(const Position& position, Edit how)
{
    Step next{step().setup, position, ++m_lastRun, step().tally};
    if (how == Edit::SameStep && !step().locked && m_index > 0)
        --m_index;
    push(std::move(next));
    restore();
}

void Sandbox::mirror()
{
    edit(mirrored(dealtAhead(setup())));
}

void Sandbox::setQueue(const std::vector<PieceType>& queue)
{
    if (queue != position().queue)
        edit(withQueue(setup(), queue));
}

void Sandbox::push(Step next)
{
    if (!m_steps.empty())
        m_steps.resize(m_index + 1);
    m_steps.push_back(std::move(next));
    m_index = m_steps.size() - 1;
    m_holdUndone = false;
}

void Sandbox::undo()
{
    if (!canUndo())
        return;
    m_holdUndone = m_isHolding;
    if (!m_holdUndone)
        --m_index;
    restore();
}

void Sandbox::redo()
{
    if (!canRedo())
        return;
    const bool withHold = std::exchange(m_holdUndone, false);
    if (!withHold)
        ++m_index;
    restore(withHold);
}

void Sandbox::rewind()
{
    while (step().locked)
        --m_index;
    m_holdUndone = false;
    restore();
}

void Sandbox::restore(bool withHold)
{
    Setup setup = *step().setup;
    setup.position = step().position;
    setup.mode.gravity = m_gravity;
    // The speed stays wherever the player puts it, and no last level ends the game.
    setup.mode.fixedSpeed = false;
    setup.rules.levels.style = LevelStyle::Fixed;
    setup.startLevel = m_level;
    setup.handling = m_handling;

    m_restoring = true;
    m_isHolding = false;
    m_controller.start({setup});
    if (withHold) {
        m_controller.press(Key::Hold);
        m_controller.release(Key::Hold);
    }
    m_restoring = false;
    m_hasChanged = true;
    onStepped();
}

void Sandbox::setGravity(bool on)
{
    if (std::exchange(m_gravity, on) != on)
        restore(m_isHolding);
}

void Sandbox::setLevel(int level)
{
    m_level = level;
    m_controller.setSpeed(level);
}

void Sandbox::setHandling(const Handling& handling)
{
    m_handling = handling;
    m_controller.setHandling(handling);
}

void Sandbox::press(Key key, Millis age)
{
    if (!m_gravity)
        resume();
    m_controller.press(key, 0, age);
}

void Sandbox::release(Key key, Millis age)
{
    m_controller.release(key, 0, age);
}

bool Sandbox::place(PieceType type, const Cells& cells)
{
    restore(m_isHolding);
    // Placements are sorted, so of two on the same cells the last has the better spin.
    const std::vector<Placement> reachable = reachablePlacements(game());
    const auto found = std::find_if(reachable.rbegin(), reachable.rend(), [&](const Placement& p) {
        return p.type == type && p.cells == cells;
    });
    const auto inputs = found == reachable.rend() ? std::nullopt : findPath(game(), *found);
    if (!inputs)
        return false;
    resume();
    m_controller.schedule(0, *inputs);
    m_controller.tick();
    return true;
}

void Sandbox::pause()
{
    m_controller.pause();
}

void Sandbox::resume()
{
    m_waking = true;
    m_controller.resume();
    m_waking = false;
}

bool Sandbox::isPaused() const
{
    return m_gravity && m_controller.state() == GameController::State::Paused;
}

void Sandbox::onEvent(const Event& event)
{
    // A hold into a blocked spawn ends the game without an event of its own.
    const bool endedByHold = event.kind == EventKind::Ended && !m_placed && game().state().holdUsed;
    if (event.kind == EventKind::Held || endedByHold) {
        m_isHolding = true;
        m_holdUndone = false;
    }
    if (m_restoring)
        return;
    if (event.kind == EventKind::Locked) {
        Step next{step().setup, game().position(), step().run, step().tally, event};
        const Piece& last = game().state().piece;
        if (game().isOver() && last != event.piece) // It found no room, and is still to be played.
            next.position.queue.insert(next.position.queue.begin(), last.type);
        ++next.tally.pieces;
        next.tally.lines += event.lock.clear.lines;
        next.tally.attack += event.lock.attack;
        push(std::move(next));
        m_isHolding = false;
        m_placed = event;
    }
    for (const EventKind kind :
         {EventKind::Locked, EventKind::Held, EventKind::Spawned, EventKind::Ended})
        m_hasChanged |= event.kind == kind;
    emit happened(event);
}

void Sandbox::onStepped()
{
    if (m_restoring)
        return;
    const std::optional<Event> locked = std::exchange(m_placed, std::nullopt);
    emit stepped();
    if (std::exchange(m_hasChanged, false))
        emit changed();
    if (locked)
        emit placed(*locked);

    // Frame-based rules would tick on while nothing can happen. The next key wakes them.
    const GameState& state = game().state();
    if (!m_gravity && !m_waking && game().rules().frames && state.phase == Phase::Falling &&
        state.held == KeySet{} && state.pressed == KeySet{} && !m_controller.match().hasSchedule(0))
        m_controller.pause();
}

Position Sandbox::position() const
{
    return game().piece() ? game().position() : step().position;
}

Setup Sandbox::setup() const
{
    Setup result = *step().setup;
    result.position = position();
    result.startLevel = m_level;
    return result;
}

Events Sandbox::locks() const
{
    Events events;
    for (std::size_t i = m_index; m_steps[i].locked; --i)
        events.push_back(*m_steps[i].locked);
    std::reverse(events.begin(), events.end());
    return events;
}

Result<QString> Sandbox::movesAsFumen() const
{
    FumenPages pages;
    for (std::size_t i = 0; i <= m_index; ++i) {
        const bool isLast = i == m_index;
        if (m_steps[i].setup != step().setup || !(isLast || m_steps[i + 1].locked))
            continue;
        const Board& board = *m_steps[i].position.board;
        const auto page = isLast ? fumenPageOf(board) : fumenPageOf(board, m_steps[i + 1].locked);
        if (!page)
            return page.error();
        pages.push_back(*page);
    }
    return fumenOf(std::move(pages));
}

} // namespace luofang
