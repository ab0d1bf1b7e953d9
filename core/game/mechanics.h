#pragma once

#include "event.h"
#include "game_state.h"
#include "script.h"
#include "setup.h"

namespace luofang {

/// What can happen to a piece and a board, at the state's present time. When it happens is for
/// `TimedMotion` or `FramedMotion` to say. An object lasts for one call into the game.
class Mechanics {
public:
    Mechanics(const Setup& setup, GameState& state, Events* events)
        : m_setup(setup), m_rules(setup.rules), m_system(setup.rules.system()), m_state(state),
          m_events(events)
    {
    }

    [[nodiscard]] const Setup& setup() const { return m_setup; }
    [[nodiscard]] GameState& state() const { return m_state; }
    [[nodiscard]] bool isAtLeast(Revision revision) const { return m_setup.revision >= revision; }
    [[nodiscard]] bool isFalling() const { return m_state.phase == Phase::Falling; }
    [[nodiscard]] bool hasGravity() const { return m_setup.mode.gravity && !m_state.scripted; }
    [[nodiscard]] bool isGrounded() const { return !fits(m_state.piece.moved({0, -1})); }
    /// Whether move resets have run out, so that the piece locks on touching the ground.
    [[nodiscard]] bool isOutOfResets() const;

    /// Lays out the board and the queue, and starts the countdown.
    void prepare();
    /// Ends the countdown or a delay that is due. True if that brought in a new piece, which
    /// appears with `initialTurn` made if it fits so.
    bool finishWait(std::optional<TurnDirection> initialTurn = std::nullopt);

    /// These say whether they worked.
    bool hold();
    bool shift(int direction);
    bool turn(TurnDirection turn);
    /// Returns how many of the rows the piece could fall.
    int fall(int rows);
    /// True once for each new lowest row that the piece reaches, which also returns its resets.
    bool reachedNewLow();

    void creditSoftRows(int rows);
    void breakSoftDrop();
    void hardDrop();
    void lock();

    /// For a script. A piece that would not fit stays where it is, and does not lock.
    void pose(const Piece& piece);
    void lockAsStated(const StatedLock& stated);

    void setLevel(int level);
    void receiveGarbage(int rows);
    void receive(const Attack& attack);
    /// Raises a row under the piece in play, which it pushes up if need be.
    void raiseRow(int hole);
    void end(Outcome outcome);

private:
    [[nodiscard]] bool fits(const Piece& piece) const
    {
        return m_state.board.fits(m_system.cells(piece));
    }
    [[nodiscard]] int bottomRow() const;
    [[nodiscard]] bool isToppedOut(const Cells& locked) const;
    [[nodiscard]] bool hasReachedGoal() const;
    [[nodiscard]] bool hasEarnedRoll() const;

    void drawPiece();
    std::optional<Upcoming> takeNext();
    void enter(Upcoming next, EventKind kind,
               std::optional<TurnDirection> initialTurn = std::nullopt);
    void place(const Cells& cells);
    Lock clearLines();
    bool raiseGarbage(int rows);
    void topOut();
    void startDelay(bool clearedLines);
    void reportLevel(int before);
    void report(EventKind kind, int rows = 0, const Lock& lock = {});

    const Setup& m_setup;
    const Rules& m_rules;
    const RotationSystem& m_system;
    GameState& m_state;
    Events* m_events;
};

} // namespace luofang
