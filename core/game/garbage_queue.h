#pragma once

#include "core/base/game_time.h"

#include <array>

namespace luofang {

/// The rows that a board has received and that wait to rise, oldest first.
struct GarbageQueue {
    struct Packet {
        int rows = 0;
        int hole = 0;
        Time ripeAt{};
    };
    std::array<Packet, 16> packets{};
    int size = 0;

    [[nodiscard]] int rows() const { return ripeRows(never); }
    /// Those that may rise at this time.
    [[nodiscard]] int ripeRows(Time time) const;
    /// In a full queue the rows join the last packet.
    void push(Packet packet);
    /// Takes the oldest row and returns its hole. There must be one.
    int pop();
};

} // namespace luofang
