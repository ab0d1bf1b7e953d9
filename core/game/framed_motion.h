#pragma once

#include "mechanics.h"

namespace luofang {

/// Moves the piece under frame-based rules. Frame n runs at n frame lengths; frame 0 is the first
/// piece's entry. A key that was pressed since the last frame counts as down, even if it is up
/// again.
class FramedMotion {
public:
    explicit FramedMotion(Mechanics& mechanics)
        : m_mechanics(mechanics), m_rules(mechanics.setup().rules), m_frames(*m_rules.frames),
          m_state(mechanics.state()), m_frameCounters(m_state.frameCounters)
    {
    }

    static Time nextDeadline(const FrameRules& frames, const GameState& state);

    /// Runs the frame that is due now.
    void runFrame();

private:
    [[nodiscard]] bool isFresh(Key key) const { return m_state.pressed.has(key); }
    [[nodiscard]] bool isDown(Key key) const { return isFresh(key) || m_state.held.has(key); }
    [[nodiscard]] bool isShiftFresh() const { return isFresh(Key::Left) || isFresh(Key::Right); }
    [[nodiscard]] int direction() const;
    [[nodiscard]] bool isChargingFrame() const;

    void wait();
    void enterPiece();
    void startPiece();
    void play();
    void shift();
    void turn();
    void useReset();
    bool isSoftStepDue();
    int gravityRows();
    void drop(bool softStep);

    Mechanics& m_mechanics;
    const Rules& m_rules;
    const FrameRules& m_frames;
    GameState& m_state;
    FrameCounters& m_frameCounters;
};

} // namespace luofang
