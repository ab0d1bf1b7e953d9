#pragma once

#include "coming_pieces.h"
#include "core/base/result.h"
#include "core/match/game_controller.h"

#include <deque>

namespace luofang {

/// A game without an end or a score, whose every placement and edit can be undone.
class Sandbox : public QObject {
    Q_OBJECT

public:
    /// Counted since the board was opened.
    struct Tally {
        int pieces = 0;
        int lines = 0;
        int attack = 0;
    };
    /// Names a stretch of play. Each opened or edited position starts a new one, and undo goes back
    /// into the old ones.
    using Run = int;
    enum class Edit : std::uint8_t { NewStep, SameStep };

    /// Starts on an empty board under the default rules, without gravity.
    explicit Sandbox(QObject* parent = nullptr, GameController::Clock clock = {});

    /// Takes the setup's rules, seed, level, position, aim and `queueOnly`. It can be undone.
    void open(const Setup& setup);
    /// The same, and forgets all that came before.
    void reset(const Setup& setup);
    /// Opens an empty board with new pieces.
    void openEmpty(const Rules& rules);
    void edit(const Position& position, Edit how = Edit::NewStep);
    /// Edits that keep the bags whole: see coming_pieces.h.
    void mirror();
    void setQueue(const std::vector<PieceType>& queue);
    /// Takes back a hold, or else the last placement or edit.
    void undo();
    void redo();
    /// Undoes every placement of this run.
    void rewind();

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
    [[nodiscard]] Tally tally() const { return step().tally; }
    [[nodiscard]] Run run() const { return step().run; }
    /// The `Locked` events of this run so far.
    [[nodiscard]] Events locks() const;
    [[nodiscard]] bool hasGravity() const { return m_gravity; }
    [[nodiscard]] bool isPaused() const;
    [[nodiscard]] bool canUndo() const { return m_index > 0 || m_isHolding; }
    [[nodiscard]] bool canRedo() const { return m_holdUndone || m_index + 1 < m_steps.size(); }
    /// The placements since the board was opened, a page each.
    [[nodiscard]] Result<QString> movesAsFumen() const;

signals:
    /// Each of the game's events, except those of coming back to a step.
    void happened(const luofang::Event& event);
    /// The game has moved on in any way.
    void stepped();
    /// The position is another: after a lock, a hold, an edit, an undo or a redo.
    void changed();
    /// Follows `changed` when a piece was newly placed.
    void placed(const luofang::Event& locked);

private:
    /// A position at the start of a turn.
    struct Step {
        std::shared_ptr<const Setup> setup; ///< shared by all steps since the opening
        Position position;
        Run run = 0;
        Tally tally;
        std::optional<Event> locked; ///< what led here, unless an edit did
    };

    [[nodiscard]] const Step& step() const { return m_steps[m_index]; }
    void push(Step next);
    void restore(bool withHold = false);
    void onEvent(const Event& event);
    void onStepped();

    GameController m_controller;
    std::deque<Step> m_steps;
    std::size_t m_index = 0;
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
