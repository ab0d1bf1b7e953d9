#pragma once

#include "core/formats/foreign/foreign_pieces.h"
#include "tetrio_script.h"

namespace luofang::tetrio {

/// The piece in play, with its lock delay. Its height is fractional and counts down from the top
/// row, because the rounding of that very number decides where pieces land.
class FallingPiece {
public:
    struct Fall {
        int rows = 0;
        bool locks = false;
    };

    FallingPiece(const Options& options, const ForeignBoard& board, WorkBudget& work);

    void spawn(PieceType type);
    /// Raises the piece by a row, unless it is at the very top.
    bool lift();
    bool shift(int direction);
    /// Starts the lock delay again, if any resets are left.
    void resetLockDelay();
    bool turn(TurnDirection turn);
    /// Lets `frames` pass, in which the piece may fall `distance` rows.
    Fall fall(double distance, double frames);
    /// Drops the piece as far as it goes, keeping its spin, and returns the rows.
    int drop();
    void clearSpin() { m_state.spin = Spin::None; }

    [[nodiscard]] bool fits() const { return fits(at(m_state.y)); }
    [[nodiscard]] PieceType type() const { return m_state.type; }
    [[nodiscard]] Cells cells() const { return foreignCells(at(m_state.y)); }
    [[nodiscard]] Spin spin() const { return m_state.spin; }

private:
    struct PieceState {
        PieceType type = PieceType::I;
        Rotation rotation = Rotation::Spawn;
        int x = 0;
        double y = 0;
        double lowest = 0;
        double lockTimer = 0;
        int resets = 0;
        int turns = 0;
        int allTurns = 0;
        Spin spin = Spin::None;
        bool isForced = false;
    };

    [[nodiscard]] Piece at(double y) const;
    [[nodiscard]] bool fits(const Piece& piece) const;
    [[nodiscard]] bool isGrounded() const { return !fits(at(m_state.y + 1)); }
    [[nodiscard]] Spin spinAfterTurn(bool usedFarKick) const;
    bool step(double distance);

    const Options& m_options;
    const ForeignBoard& m_board;
    WorkBudget& m_work;
    PieceState m_state;
};

} // namespace luofang::tetrio
