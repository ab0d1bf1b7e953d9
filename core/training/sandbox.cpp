#include "sandbox.h"

#include "core/engine/path_finder.h"
#include "core/formats/fumen/fumen_games.h"
#include "core/formats/presets.h"

#include <span>

namespace luofang {
namespace {

/// The position with the pieces that it has in sight dealt, which makes them part of it.
Position withPiecesInSight(const Setup& setup)
{
    const Game start(setup);
    return start.isOver() ? setup.position : start.position();
}

} // namespace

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

void Sandbox::open(const Setup& setup, const PracticeExtras& extras)
{
    Setup own{.rules = setup.rules, .mode = *findMode("practice"), .seed = setup.seed};
    own.mode.aim = setup.mode.aim;
    own.mode.queueOnly = setup.mode.queueOnly;

    m_level = setup.startLevel.value_or(setup.rules.levels.start);

    own.position = setup.position;
    if (!own.position.board)
        own.position.board = own.rules.field.emptyBoard();
    Position position = withPiecesInSight(own);
    own.position = {};
    push({std::make_shared<const Setup>(std::move(own)),
          std::move(position),
          ++m_lastRun,
          {},
          extras});
    restore();
}

void Sandbox::reset(const Setup& setup)
{
    m_tree = {};
    open(setup);
}

void Sandbox::load(PracticeTree tree)
{
    m_tree = std::move(tree);
    for (const PracticeTree::Branch& branch : m_tree.branches())
        m_lastRun = std::max(m_lastRun, branch.steps.back()->run);
    stepBy(0);
}

void Sandbox::catchUpWith(const Setup& latest)
{
    if (setup() != latest)
        restore(true);
    if (setup() != latest)
        open(latest, PracticeExtras(extras()));
}

void Sandbox::edit(const Position& position, Edit how)
{
    edit(position, extras(), how);
}

void Sandbox::edit(const Position& position, const PracticeExtras& extras, Edit how)
{
    PracticeStep next{step().setup, position, ++m_lastRun, step().tally, extras};
    if (how == Edit::SameStep && !step().locked && m_tree.index() > 0 && m_tree.isAtEnd())
        m_tree.replaceLast(std::move(next));
    else
        push(std::move(next));
    restore();
}

void Sandbox::startHere()
{
    if (step().locked || m_isHolding)
        edit(position(), {.waiting = extras().waiting});
}

void Sandbox::push(PracticeStep next)
{
    m_tree.add(std::move(next));
    m_holdUndone = false;
}

void Sandbox::stepBy(int steps)
{
    m_tree.goTo(m_tree.branch(), m_tree.index() + steps);
    m_holdUndone = false;
    restore();
}

void Sandbox::undo()
{
    if (!canUndo())
        return;
    m_holdUndone = m_isHolding;
    if (m_holdUndone)
        restore();
    else
        stepBy(-1);
}

void Sandbox::redo()
{
    if (std::exchange(m_holdUndone, false))
        restore(true);
    else if (canRedo())
        stepBy(1);
}

void Sandbox::rewind()
{
    rewindTo(0);
}

void Sandbox::rewindTo(int pieces)
{
    stepBy(-std::clamp<int>(tally().pieces - pieces, 0, std::ssize(locks())));
}

void Sandbox::goToBranch(std::size_t branch)
{
    m_tree.goTo(branch, m_tree.branches()[branch].steps.size());
    stepBy(0);
}

void Sandbox::goToStep(std::size_t index)
{
    m_tree.goTo(m_tree.branch(), index);
    stepBy(0);
}

bool Sandbox::renameBranch(std::size_t branch, const QString& name)
{
    const bool isNamed = m_tree.rename(branch, name);
    emit branchesChanged();
    return isNamed;
}

void Sandbox::removeBranch(std::size_t branch)
{
    m_tree.remove(branch);
    stepBy(0);
    emit branchesChanged();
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
    if (const GarbageQueue& waiting = step().extras.waiting; waiting.size > 0) {
        std::vector<Input> attacks;
        for (const GarbageQueue::Packet& packet : std::span(waiting.packets).first(waiting.size))
            attacks.push_back(Input::of({}, {.rows = packet.rows, .hole = packet.hole}));
        m_controller.schedule(0, attacks);
        m_controller.tick();
    }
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
        PracticeStep next{step().setup,
                          game().position(),
                          step().run,
                          step().tally,
                          {game().state().garbage, step().extras.pattern},
                          event};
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
    for (std::size_t i = m_tree.index(); m_tree.line()[i]->locked; --i)
        events.push_back(*m_tree.line()[i]->locked);
    std::reverse(events.begin(), events.end());
    return events;
}

Result<QString> Sandbox::movesAsFumen() const
{
    FumenPages pages;
    const std::vector<PracticeTree::Step>& steps = m_tree.line();
    for (std::size_t i = 0; i <= m_tree.index(); ++i) {
        const bool isLast = i == m_tree.index();
        if (steps[i]->setup != step().setup || (!isLast && !steps[i + 1]->locked))
            continue;
        const Board& board = *steps[i]->position.board;
        const auto page = isLast ? fumenPageOf(board) : fumenPageOf(board, steps[i + 1]->locked);
        if (!page)
            return page.error();
        pages.push_back(*page);
    }
    return fumenOf(std::move(pages));
}

} // namespace luofang
