#pragma once

// Numbers and inputs as bytes, for replay files and network messages. See docs/formats.md.

#include "core/game/input.h"

#include <QByteArray>

#include <span>

namespace luofang {

/// Past the end, it gives zeros and is no longer `good`.
struct ByteReader {
    QByteArrayView rest;
    bool good = true;

    QByteArrayView take(std::uint64_t size);
    std::uint64_t number();
};

/// Seven bits a byte, lowest first.
void putNumber(QByteArray& out, std::uint64_t number);

/// Their count, then the inputs. They must be in order, and none before `start`.
void putInputs(QByteArray& out, std::span<const Input> inputs, Time start);
/// What follows that count. Unless all are valid, in order and in the span, `in` is not `good`.
std::vector<Input> takeInputs(ByteReader& in, std::uint64_t count, Time start, Time end);

} // namespace luofang
