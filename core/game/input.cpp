#include "input.h"

#include "core/field/board.h"

#include <algorithm>
#include <limits>

namespace luofang {
namespace {

int valueOf(const Handling& handling, InputKind kind)
{
    switch (kind) {
    case InputKind::Das: return static_cast<int>(handling.das.count());
    case InputKind::Arr: return static_cast<int>(handling.arr.count());
    case InputKind::SoftDropFactor: return handling.softDropFactor;
    case InputKind::DasCut: return static_cast<int>(handling.dasCut.count());
    case InputKind::InitialTurn: return static_cast<int>(handling.initialTurn);
    case InputKind::InitialHold: return static_cast<int>(handling.initialHold);
    case InputKind::DropGuard: return static_cast<int>(handling.dropGuard.count());
    default: return 0;
    }
}

int highestValue(InputKind kind)
{
    constexpr int highestLevel = 9999;
    switch (kind) {
    case InputKind::Press:
    case InputKind::Release: return static_cast<int>(allKeys.back());
    case InputKind::Speed: return highestLevel;
    case InputKind::Garbage: return Board::maxHeight;
    case InputKind::Attack: return (1 << 28) - 1;
    case InputKind::Pose: return (1 << 24) - 1;
    case InputKind::Place: return (3 << 24) - 1;
    case InputKind::Rise: return Board::maxWidth - 1;
    case InputKind::Waiting:
    case InputKind::Score: return std::numeric_limits<int>::max();
    case InputKind::Swap:
    case InputKind::TakeOver:
    case InputKind::Assist: return 0;
    case InputKind::End: return static_cast<int>(Outcome::Resigned);
    case InputKind::SoftDropFactor: return Handling::maxSoftDropFactor;
    case InputKind::InitialTurn:
    case InputKind::InitialHold: return static_cast<int>(InitialAction::Held);
    case InputKind::Das:
    case InputKind::Arr:
    case InputKind::DasCut:
    case InputKind::DropGuard: return Handling::maxDelay.count();
    }
    return -1;
}

} // namespace

// From the lowest bit: 6 for the rows, 5 for the hole, 3 for the sender and 14 for the delay.
Input Input::of(Time at, const Attack& attack)
{
    const auto delay =
        static_cast<int>(std::clamp(attack.delay, Millis{}, Attack::longestDelay).count());
    return {at, InputKind::Attack,
            std::min(attack.rows, Attack::mostRows) | attack.hole << 6 | attack.from << 11 |
                delay << 14};
}

Attack Input::attack() const
{
    return {.from = value >> 11 & 7,
            .rows = value & 63,
            .hole = value >> 6 & 31,
            .delay = Millis{value >> 14}};
}

bool Input::isValid() const
{
    return value >= 0 && value <= highestValue(kind);
}

std::vector<Input> handlingChanges(Time at, const Handling& from, const Handling& to)
{
    using enum InputKind;
    std::vector<Input> inputs;
    for (const auto kind :
         {Das, Arr, SoftDropFactor, DasCut, InitialTurn, InitialHold, DropGuard}) {
        if (valueOf(from, kind) != valueOf(to, kind))
            inputs.push_back({at, kind, valueOf(to, kind)});
    }
    return inputs;
}

void changeHandling(Handling& handling, const Input& input)
{
    switch (input.kind) {
    case InputKind::Das: handling.das = Millis{input.value}; break;
    case InputKind::Arr: handling.arr = Millis{input.value}; break;
    case InputKind::SoftDropFactor: handling.softDropFactor = input.value; break;
    case InputKind::DasCut: handling.dasCut = Millis{input.value}; break;
    case InputKind::InitialTurn: handling.initialTurn = InitialAction(input.value); break;
    case InputKind::InitialHold: handling.initialHold = InitialAction(input.value); break;
    case InputKind::DropGuard: handling.dropGuard = Millis{input.value}; break;
    default: break;
    }
}

} // namespace luofang
