#include "tetrio_piece.h"

#include <algorithm>
#include <cmath>

namespace luofang::tetrio {
namespace {

constexpr int mostResets = 31;
constexpr int mostTurns = 63;
/// Turns beyond the lock resets, after which a piece is made to sink.
constexpr int spareTurns = 15;

} // namespace

FallingPiece::FallingPiece(const Options& options, const ForeignBoard& board, WorkBudget& work)
    : m_options(options), m_board(board), m_work(work)
{
}

Piece FallingPiece::at(double y) const
{
    const int top = m_options.height + m_options.buffer - 1;
    return {m_state.type, m_state.rotation, {m_state.x, top - static_cast<int>(std::ceil(y))}};
}

bool FallingPiece::fits(const Piece& piece) const
{
    m_work.spend(1);
    return m_board.fits(foreignCells(piece));
}

void FallingPiece::spawn(PieceType type)
{
    m_state = {.type = type,
               .x = (m_options.width + 1) / 2 - 1,
               .y = m_options.buffer - 2.04,
               .lowest = m_options.buffer - 2.0};
}

bool FallingPiece::lift()
{
    if (m_state.y <= 0)
        return false;
    m_state.y -= 1;
    m_state.lowest -= 1;
    return true;
}

bool FallingPiece::shift(int direction)
{
    if (!fits(at(m_state.y).moved({direction, 0})))
        return false;
    m_state.x += direction;
    m_state.resets = std::min(m_state.resets + 1, mostResets);
    clearSpin();
    return true;
}

void FallingPiece::resetLockDelay()
{
    if (m_state.resets < m_options.lockResets)
        m_state.lockTimer = 0;
}

bool FallingPiece::turn(TurnDirection turn)
{
    const Rotation rotation = turned(m_state.rotation, turn);
    const auto tryAt = [&](int dx, double y) {
        if (!fits({m_state.type, rotation, at(y).origin + Point{dx, 0}}))
            return false;
        m_state.rotation = rotation;
        m_state.x += dx;
        m_state.y = y;
        return true;
    };
    bool usedFarKick = false;
    if (!tryAt(0, m_state.y)) {
        const bool isWornOut = m_state.allTurns > m_options.lockResets + spareTurns;
        const double from = isWornOut ? m_state.y : std::floor(m_state.y) + 0.1;
        const auto kicks = foreignKicks(m_options.kicks, at(m_state.y), turn);
        std::size_t i = 0;
        while (i < kicks.size() && !tryAt(kicks[i].x, from - kicks[i].y))
            ++i;
        if (i == kicks.size())
            return false;
        usedFarKick = i == foreignFarKick;
    }
    m_state.resets = std::min(m_state.resets + 1, mostResets);
    m_state.turns = std::min(m_state.turns + 1, mostTurns);
    ++m_state.allTurns;
    m_state.spin = spinAfterTurn(usedFarKick);
    resetLockDelay();
    return true;
}

Spin FallingPiece::spinAfterTurn(bool usedFarKick) const
{
    if (!isGrounded())
        return Spin::None;
    const Piece piece = at(m_state.y);
    const bool isT = piece.type == PieceType::T;
    if (isT) {
        const Spin byCorners = foreignCornerSpin(m_board, piece, usedFarKick);
        if (byCorners != Spin::None)
            return std::min(byCorners, m_options.spins.cornersOfT);
    }
    if (fits(piece.moved({-1, 0})) || fits(piece.moved({1, 0})) || fits(piece.moved({0, 1})))
        return Spin::None;
    return isT ? m_options.spins.stuckT : m_options.spins.stuckOthers;
}

bool FallingPiece::step(double distance)
{
    const bool rounds = m_options.version >= 19;
    double to = m_state.y + distance;
    double below = m_state.y + 1;
    if (rounds)
        to = std::floor(to * 1e6 + 0.5) / 1e6;
    if (to == std::floor(to))
        to += rounds ? 1e-6 : 1e-5;
    if (below == std::floor(below))
        below -= rounds ? 2e-6 : 2e-5;
    if (!fits(at(to)) || !fits(at(below)))
        return false;
    m_state.y = to;
    if (to > m_state.lowest) {
        m_state.lowest = std::ceil(to);
        m_state.resets = 0;
        m_state.turns = 0;
    }
    return true;
}

FallingPiece::Fall FallingPiece::fall(double distance, double frames)
{
    const int resets = m_options.lockResets;
    if (m_state.resets >= resets && isGrounded()) {
        distance = 20;
        m_state.isForced = true;
    }
    if (m_state.turns > resets + spareTurns)
        distance += 0.5 * frames * (m_state.turns - resets - spareTurns);

    Fall result;
    while (distance > 0) {
        const double part = std::min(1.0, distance);
        const double row = std::ceil(m_state.y);
        if (!step(part)) {
            m_state.lockTimer += frames;
            result.locks = m_state.lockTimer > m_options.lockTime || m_state.isForced ||
                           m_state.resets >= resets;
            break;
        }
        distance -= part;
        if (std::ceil(m_state.y) != row) {
            clearSpin();
            ++result.rows;
        }
    }
    return result;
}

int FallingPiece::drop()
{
    int rows = 0;
    while (step(1))
        ++rows;
    return rows;
}

} // namespace luofang::tetrio
