#pragma once

#include "core/base/game_time.h"

#include <string_view>
#include <vector>

namespace luofang::jstris {

/// In the order of their codes.
enum class ActionKind : std::uint8_t {
    Left,
    Right,
    LeftWall,
    RightWall,
    Anticlockwise,
    Clockwise,
    Half,
    HardDrop,
    SoftDrop,
    Fall,
    Hold,
    Garbage,
    SolidRow,
    Meter,
    Repeat,
    Other,
};

/// Something that the piece or the board did.
struct RecordedAction {
    Millis at{};
    ActionKind kind = ActionKind::Left;
    int amount = 0; ///< rows of garbage or of the meter, or a repeat's direction
    int hole = 0;
};

struct ActionStream {
    enum class Stop : std::uint8_t { End, CutShort, TooMany, NotCovered };

    std::vector<RecordedAction> actions;
    Stop stop = Stop::End;
};

/// Whether a record of idle time puts off the actions after it. No known file decides that.
enum class IdleTime : std::uint8_t { Ignored, Added };

ActionStream readActions(std::string_view bytes, std::size_t limit, IdleTime idle);

} // namespace luofang::jstris
