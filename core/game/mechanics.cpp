#include "mechanics.h"

#include "garbage.h"
#include "progress.h"

#include <bit>
#include <utility>

namespace luofang {

void Mechanics::prepare()
{
    const Position& position = m_setup.position;
    m_state.now = -m_setup.mode.countdown;
    m_state.board = position.board.value_or(m_rules.field.emptyBoard());
    m_state.hold = position.hold;
    m_state.handling = m_setup.handling;
    m_state.scripted = m_setup.mode.scripted;
    startProgress(m_setup, m_state);

    // Separate streams keep the pieces the same however much garbage arrives.
    Random seeds(~m_setup.seed);
    m_state.stateRandom = Random(seeds.next());
    m_state.holeRandom = Random(seeds.next());
    m_state.randomizer = Randomizer(m_rules.randomizer, m_setup.seed, m_setup.revision);
    for (int i = 0; i < position.draws; ++i)
        m_state.randomizer.draw();
    for (int i = 0; i < m_rules.can.previews; ++i)
        drawPiece();

    startGarbage(m_setup, m_state);
}

void Mechanics::drawPiece()
{
    const std::vector<PieceType>& queue = m_setup.position.queue;
    Upcoming next;
    if (m_state.dealt < std::ssize(queue)) {
        next.type = queue[m_state.dealt++];
    } else if (m_setup.mode.queueOnly) {
        return;
    } else {
        const bool byFrame = m_rules.frames && !m_setup.mode.sharedPieces;
        next.type = byFrame ? m_state.randomizer.draw(m_state.frameCounters.frame)
                            : m_state.randomizer.draw();
        if (m_rules.spawn.randomState)
            next.rotation = allRotations[m_state.stateRandom.below(4)];
    }
    m_state.preview.pieces[m_state.preview.size++] = next;
}

std::optional<Upcoming> Mechanics::takeNext()
{
    drawPiece();
    Preview& preview = m_state.preview;
    if (preview.size == 0)
        return std::nullopt;
    const Upcoming next = preview.pieces.front();
    std::shift_left(preview.pieces.begin(), preview.pieces.end(), 1);
    --preview.size;
    return next;
}

bool Mechanics::finishWait(std::optional<TurnDirection> initialTurn)
{
    if (isFalling() || m_state.phase == Phase::Over || m_state.now < m_state.phaseEndsAt)
        return false;
    if (m_state.phase == Phase::Clearing) {
        startDelay(false);
        return finishWait(initialTurn);
    }

    std::optional<Upcoming> next = takeNext();
    if (!next && m_state.hold) {
        next = Upcoming{*m_state.hold};
        m_state.hold.reset();
    }
    if (!next) {
        end(Outcome::Finished);
        return false;
    }
    if (m_state.phase != Phase::Countdown)
        countEntry(m_setup, m_state);
    m_state.holdUsed = false;
    countDeal(m_state.stats, next->type);
    enter(*next, EventKind::Spawned, initialTurn);
    return isFalling();
}

void Mechanics::enter(Upcoming next, EventKind kind, std::optional<TurnDirection> initialTurn)
{
    Piece& piece = m_state.piece;
    piece = m_rules.spawned(next.type, next.rotation);
    m_state.track = {.enteredAt = m_state.now};
    if (initialTurn) {
        const Piece turnedPiece{piece.type, turned(piece.rotation, *initialTurn), piece.origin};
        if (fits(turnedPiece))
            piece = turnedPiece;
    }
    m_state.phase = Phase::Falling;
    if (m_rules.topOut.clutch && m_state.streak.clears > 0) {
        for (int lift = 0; lift < m_rules.field.hiddenRows && !fits(piece); ++lift) {
            if (fits(piece.moved({0, lift})))
                piece = piece.moved({0, lift});
        }
    }
    if (!fits(piece) && m_rules.topOut.blockOut && !m_state.scripted)
        topOut();
    if (!isFalling())
        return;
    if (m_rules.spawn.dropsOneRow && !isGrounded())
        piece = piece.moved({0, -1});
    m_state.track.lowestRow = bottomRow();
    report(kind);
}

bool Mechanics::hold()
{
    if (m_state.holdUsed)
        return false;
    const std::optional<Upcoming> next = m_state.hold ? Upcoming{*m_state.hold} : takeNext();
    if (!next)
        return false;
    if (!m_state.hold)
        countDeal(m_state.stats, next->type);
    m_state.hold = m_state.piece.type;
    m_state.holdUsed = true;
    enter(*next, EventKind::Held);
    return true;
}

bool Mechanics::shift(int direction)
{
    const Piece shifted = m_state.piece.moved({direction, 0});
    if (!fits(shifted))
        return false;
    m_state.piece = shifted;
    m_state.track.spin = Spin::None;
    report(EventKind::Shifted);
    return true;
}

bool Mechanics::turn(TurnDirection turn)
{
    const auto result = tryTurn(m_state.board, m_system, m_state.piece, turn);
    // Kicks alone could otherwise keep a piece in the air for ever.
    if (!result || (isOutOfResets() && result->piece.origin.y > m_state.piece.origin.y))
        return false;
    m_state.piece = result->piece;
    Spin& spin = m_state.track.spin;
    spin = m_rules.scoring.spins ? spinAfter(m_state.board, m_system, *result, turn) : Spin::None;
    if (spin == Spin::None && m_rules.scoring.allSpins &&
        isStuck(m_state.board, m_system.cells(m_state.piece)))
        spin = Spin::Mini;
    report(EventKind::Turned);
    return true;
}

int Mechanics::fall(int rows)
{
    int fallen = 0;
    for (; fallen < rows && !isGrounded(); ++fallen)
        m_state.piece = m_state.piece.moved({0, -1});
    if (fallen > 0) {
        m_state.track.spin = Spin::None;
        report(EventKind::Fell, fallen);
    }
    return fallen;
}

int Mechanics::bottomRow() const
{
    const Cells cells = m_system.cells(m_state.piece);
    return std::min({cells[0].y, cells[1].y, cells[2].y, cells[3].y});
}

bool Mechanics::reachedNewLow()
{
    if (bottomRow() >= m_state.track.lowestRow)
        return false;
    m_state.track.lowestRow = bottomRow();
    m_state.track.resets = 0;
    return true;
}

bool Mechanics::isOutOfResets() const
{
    const LockRules& lock = m_rules.lock;
    return hasGravity() && lock.style == LockStyle::MoveReset && lock.resets > 0 &&
           m_state.track.resets >= lock.resets;
}

void Mechanics::creditSoftRows(int rows)
{
    m_state.track.softRows += rows;
    m_state.track.softDropped |= rows > 0;
    if (!m_rules.scoring.softDropPaysAtLock)
        addScore(m_setup, m_state, std::int64_t{rows} * m_rules.scoring.softDropRow);
}

void Mechanics::breakSoftDrop()
{
    if (m_rules.scoring.softDropPaysAtLock)
        m_state.track.softRows = 0;
}

void Mechanics::hardDrop()
{
    const int rows = dropDistance(m_state.board, m_system, m_state.piece);
    if (rows > 0) {
        m_state.piece = m_state.piece.moved({0, -rows});
        m_state.track.spin = Spin::None;
    }
    addScore(m_setup, m_state, std::int64_t{rows} * m_rules.scoring.hardDropRow);
    report(EventKind::HardDropped, rows);
    lock();
}

void Mechanics::lock()
{
    if (!fits(m_state.piece)) {
        topOut();
        startDelay(false);
        return;
    }
    const Cells cells = m_system.cells(m_state.piece);
    const int levelBefore = m_state.stats.level;
    place(cells);
    const int garbageBefore = m_state.stats.garbageCleared;
    Lock lock = clearLines();
    const int rising = fight(m_rules, m_state, lock, m_state.stats.garbageCleared - garbageBefore);
    countLock(m_setup, m_state, lock);
    report(EventKind::Locked, 0, lock);
    reportLevel(levelBefore);

    const bool clearedLines = lock.clear.lines > 0;
    if (hasEarnedRoll()) {
        m_state.roll = {m_state.now, m_state.now + ClosingRoll::frames * m_rules.frames->length,
                        m_state.stats};
    } else if (hasReachedGoal()) {
        end(Outcome::Finished);
    } else if (!raiseGarbage(rising) || isToppedOut(cells)) {
        topOut();
    }
    startDelay(clearedLines);
}

void Mechanics::pose(const Piece& piece)
{
    if (!isFalling() || !fits(piece) || piece == m_state.piece)
        return;
    const Piece before = std::exchange(m_state.piece, piece);
    if (piece.rotation != before.rotation)
        report(EventKind::Turned);
    else if (piece.origin.x != before.origin.x)
        report(EventKind::Shifted);
    else
        report(EventKind::Fell, std::max(0, before.origin.y - piece.origin.y));
}

void Mechanics::lockAsStated(const StatedLock& stated)
{
    if (!isFalling() || !fits(m_state.piece))
        return;
    place(m_system.cells(m_state.piece));
    m_state.track.spin = stated.spin;
    m_state.stats.keys += stated.keys;
    Lock lock = clearLines();
    lock.attack = stated.attack;
    lock.sent = lock.packets.front() = stated.sent;
    countLock(m_setup, m_state, lock);
    report(EventKind::Locked, 0, lock);
    if (m_state.stats.pieces >= mostPieces)
        end(Outcome::Finished);
    startDelay(lock.clear.lines > 0);
}

void Mechanics::place(const Cells& cells)
{
    const bool losesHidden = isAtLeast(Revision::Second) && m_rules.losesHiddenCells();
    for (const Point cell : cells) {
        if (!losesHidden || cell.y < m_rules.field.height)
            m_state.board.set(cell, cellOf(m_state.piece.type));
    }
}

Lock Mechanics::clearLines()
{
    Board& board = m_state.board;
    const int garbageBefore = board.garbageRowCount();
    Lock lock{.clearedRows = board.clearFullRows(),
              .presses = m_state.track.presses,
              .softDropped = m_state.track.softDropped};
    m_state.clearedRows = lock.clearedRows;
    m_state.stats.garbageCleared += garbageBefore - board.garbageRowCount();

    lock.clear = m_state.streak.add(m_rules, std::popcount(lock.clearedRows), m_state.track.spin,
                                    board.isEmpty());
    return lock;
}

bool Mechanics::hasReachedGoal() const
{
    const Mode& mode = m_setup.mode;
    const Stats& stats = m_state.stats;
    const bool atLastLevel = m_rules.levels.style == LevelStyle::Pieces &&
                             stats.level >= m_rules.levels.last && !mode.endless &&
                             !m_state.roll.hasBegun();
    const bool dugThrough =
        mode.garbageRows > 0 && m_state.garbageToCome == 0 && m_state.board.garbageRowCount() == 0;
    return (mode.goalLines > 0 && stats.lines >= mode.goalLines) || dugThrough || atLastLevel ||
           stats.pieces >= mostPieces;
}

bool Mechanics::hasEarnedRoll() const
{
    const Mode& mode = m_setup.mode;
    const std::vector<Checkpoint>& checkpoints = m_rules.grades.checkpoints;
    const bool isOpenEnded = mode.goalLines == 0 && mode.garbageRows == 0 &&
                             mode.timeLimit == Time{} && mode.ranking == Ranking::Score;
    return isAtLeast(Revision::Third) && m_rules.frames && isOpenEnded && !checkpoints.empty() &&
           m_state.stats.checkpointsPassed == std::ssize(checkpoints) && !m_state.roll.hasBegun() &&
           hasReachedGoal();
}

bool Mechanics::isToppedOut(const Cells& locked) const
{
    const int height = m_rules.field.height;
    const TopOutRules& rules = m_rules.topOut;
    const auto isHidden = [&](Point cell) { return cell.y >= height; };
    return (rules.lockOut && std::all_of(locked.begin(), locked.end(), isHidden)) ||
           (rules.deadRow > 0 && m_state.board.row(height - rules.deadRow) != 0);
}

bool Mechanics::raiseGarbage(int rows)
{
    const Risen risen = raiseAfterLock(m_setup, m_state, rows);
    if (risen.rows > 0) {
        m_state.clearedRows <<= static_cast<unsigned>(risen.rows);
        report(EventKind::GarbageRose, risen.rows);
    }
    return risen.hadRoom;
}

void Mechanics::raiseRow(int hole)
{
    bool hadRoom = m_state.board.raise(hole);
    m_state.clearedRows <<= 1U;
    if (isFalling() && !fits(m_state.piece)) {
        const Piece lifted = m_state.piece.moved({0, 1});
        if (fits(lifted))
            m_state.piece = lifted;
        hadRoom &= fits(lifted);
    }
    report(EventKind::GarbageRose, 1);
    if (!hadRoom && !m_state.scripted)
        topOut();
}

void Mechanics::topOut()
{
    if (!m_setup.mode.endless) {
        end(m_state.roll.hasBegun() ? Outcome::Finished : Outcome::ToppedOut);
        return;
    }
    m_state.board = m_rules.field.emptyBoard();
    m_state.clearedRows = 0;
    report(EventKind::Emptied);
}

void Mechanics::startDelay(bool clearedLines)
{
    if (m_state.phase == Phase::Over)
        return;
    if (!clearedLines) {
        m_state.phase = Phase::Entry;
        m_state.phaseEndsAt = m_state.now + m_rules.entryDelay(m_state.piece.origin.y);
        return;
    }
    m_state.phase = Phase::Clearing;
    m_state.phaseEndsAt = m_state.now + m_rules.delays.lineClear;
    if (const auto& frames = m_rules.frames; frames && frames->clearBeat > 0) {
        const std::int64_t wait =
            frames->clearBeat - m_state.frameCounters.frame % frames->clearBeat;
        m_state.phaseEndsAt += wait * frames->length;
    }
}

void Mechanics::setLevel(int level)
{
    const int before = m_state.stats.level;
    chooseLevel(m_setup, m_state, level);
    reportLevel(before);
}

void Mechanics::receiveGarbage(int rows)
{
    if (rows == 0)
        return;
    queueRows(m_state, rows);
    report(EventKind::GarbageQueued, rows);
}

void Mechanics::receive(const Attack& attack)
{
    if (attack.rows == 0)
        return;
    queueAttack(m_state, attack);
    report(EventKind::GarbageQueued, attack.rows);
}

void Mechanics::end(Outcome outcome)
{
    m_state.phase = Phase::Over;
    m_state.outcome = outcome;
    report(EventKind::Ended);
}

void Mechanics::reportLevel(int before)
{
    const int notch = m_rules.levels.notch();
    if (m_state.stats.level / notch != before / notch)
        report(EventKind::LevelChanged);
}

void Mechanics::report(EventKind kind, int rows, const Lock& lock)
{
    if (m_events != nullptr) {
        m_events->push_back(
            {kind, m_state.now, m_state.piece, m_system.cells(m_state.piece), rows, lock});
    }
}

} // namespace luofang
