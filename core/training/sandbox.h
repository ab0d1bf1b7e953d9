#pragma once

#include "core/base/result.h"
#include "core/match/game_controller.h"
#include "practice_tree.h"

namespace luofang {

/// A game without an end or a score, whose every placement and edit can be undone, and which
/// keeps what was undone as branches.
class Sandbox : public QObject {
    Q_OBJECT

public:
    using Tally = PracticeStep::Tally;
    /// Names a stretch of play. Each opened or edited position starts a new one, and undo goes back
    /// into the old ones.
    using Run = int;
    enum class Edit : std::uint8_t { NewStep, SameStep };

    /// Starts on an empty board under the default rules, without gravity.
    explicit Sandbox(QObject* parent = nullptr, GameController::Clock clock = {});

    /// Takes the setup's rules, seed, level, position, aim and `queueOnly`. It can be undone.
    void open(const Setup& setup, const PracticeExtras& extras = {});
    /// The same, and forgets all that came before.
    void reset(const Setup& setup);
    /// Goes on with a tree from an earlier start.
    void load(PracticeTree tree);
    /// After `load`, comes to a position that was saved later than the tree: by a hold if that is
    /// all that lies between them.
    void catchUpWith(const Setup& latest);
    /// Opens an empty board with new pieces.
    void openEmpty(const Rules& rules);
    /// These start a run. The usual edits are in sandbox_edits.h.
    void edit(const Position& position, Edit how = Edit::NewStep);
    void edit(const Position& position, const PracticeExtras& extras, Edit how = Edit::NewStep);
    void startHere();
    /// Takes back a hold, or else the last placement or edit.
    void undo();
    void redo();
    /// Undoes every placement of this run.
    void rewind();
    /// Undoes placements of this run until so many have been made since the board was opened.
    void rewindTo(int pieces);
    /// To its end.
    void goToBranch(std::size_t branch);
    /// Of the branch in hand.
    void goToStep(std::size_t index);
    bool renameBranch(std::size_t branch, const QString& name);
    void removeBranch(std::size_t branch);

    /// These apply at every step. A change of gravity puts the piece back at its spawn.
    void setGravity(bool on);
    void setLevel(int level);
    void setHandling(const Handling& handling);

    void press(Key key, Millis age = {});
    void release(Key key, Millis age = {});
    /// Plays the piece to these cells, holding if need be. False if no keys lead there.
    bool place(PieceType type, const Cells& cells);
    /// Releases every key. Only under gravity does play then wait for `resume`.
    void pause();
    void resume();

    [[nodiscard]] const Game& game() const { return m_controller.game(); }
    /// As they were opened. The game's own differ in keeping their level.
    [[nodiscard]] const Rules& rules() const { return step().setup->rules; }
    [[nodiscard]] GameController& controller() { return m_controller; }
    /// What an edit starts from.
    [[nodiscard]] Position position() const;
    /// What `open` takes to come back to this position.
    [[nodiscard]] Setup setup() const;
    [[nodiscard]] const PracticeExtras& extras() const { return step().extras; }
    [[nodiscard]] const PracticeTree& tree() const { return m_tree; }
    [[nodiscard]] Tally tally() const { return step().tally; }
    [[nodiscard]] Run run() const { return step().run; }
    /// The `Locked` events of this run so far.
    [[nodiscard]] Events locks() const;
    [[nodiscard]] bool hasGravity() const { return m_gravity; }
    [[nodiscard]] bool isPaused() const;
    [[nodiscard]] bool canUndo() const { return m_tree.index() > 0 || m_isHolding; }
    [[nodiscard]] bool canRedo() const { return m_holdUndone || !m_tree.isAtEnd(); }
    /// The placements since the board was opened, a page each.
    [[nodiscard]] Result<QString> movesAsFumen() const;

signals:
    /// Each of the game's events, except those of coming back to a step.
    void happened(const luofang::Event& event);
    /// The game has moved on in any way.
    void stepped();
    /// The position is another: after a lock, a hold, an edit, an undo or a redo.
    void changed();
    /// A branch has been named or removed.
    void branchesChanged();
    /// Follows `changed` when a piece was newly placed.
    void placed(const luofang::Event& locked);

private:
    [[nodiscard]] const PracticeStep& step() const { return m_tree.step(); }
    void push(PracticeStep next);
    void stepBy(int steps);
    void restore(bool withHold = false);
    void onEvent(const Event& event);
    void onStepped();

    GameController m_controller;
    PracticeTree m_tree;
    Run m_lastRun = 0;
    bool m_gravity = false;
    int m_level = 0;
    Handling m_handling;
    bool m_isHolding = false; ///< the turn has used its hold
    bool m_holdUndone = false;
    bool m_waking = false;
    bool m_restoring = false;
    bool m_hasChanged = false; ///< not yet signalled, like the next
    std::optional<Event> m_placed;
};

} // namespace luofang
