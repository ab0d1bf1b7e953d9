#include "script.h"

#include "mechanics.h"

namespace luofang {
namespace {

/// A piece's origin may lie this far outside the board.
constexpr int poseMargin = 8;

int packBytes(std::array<int, 4> bytes)
{
    int value = 0;
    for (const int byte : bytes)
        value = value << 8 | std::clamp(byte, 0, 255);
    return value;
}

int byteOf(const Input& input, int index)
{
    return input.value >> (24 - 8 * index) & 255;
}

Piece poseOf(const Input& input, PieceType type)
{
    return {type,
            allRotations[byteOf(input, 3) % 4],
            {byteOf(input, 2) - poseMargin, byteOf(input, 1) - poseMargin}};
}

StatedLock statedLockOf(const Input& input)
{
    return {Spin(byteOf(input, 0)), byteOf(input, 1), byteOf(input, 2), byteOf(input, 3)};
}

} // namespace

Input poseInput(Time at, const Piece& piece)
{
    return {at, InputKind::Pose,
            packBytes({0, piece.origin.y + poseMargin, piece.origin.x + poseMargin,
                       static_cast<int>(piece.rotation)})};
}

Input placeInput(Time at, const StatedLock& lock)
{
    return {at, InputKind::Place,
            packBytes({static_cast<int>(lock.spin), lock.attack, lock.sent, lock.keys})};
}

void followScript(Mechanics& mechanics, const Input& input)
{
    GameState& state = mechanics.state();
    if (!state.scripted)
        return;
    switch (input.kind) {
    case InputKind::Pose: mechanics.pose(poseOf(input, state.piece.type)); break;
    case InputKind::Place: mechanics.lockAsStated(statedLockOf(input)); break;
    case InputKind::Rise: mechanics.raiseRow(input.value % state.board.width()); break;
    case InputKind::Waiting:
        while (state.garbage.rows() > input.value)
            state.garbage.pop();
        break;
    case InputKind::Score: state.stats.score = input.value; break;
    case InputKind::Swap:
        state.holdUsed = false;
        if (mechanics.isFalling())
            mechanics.hold();
        break;
    case InputKind::TakeOver: state.scripted = false; break;
    default: break;
    }
}

} // namespace luofang
