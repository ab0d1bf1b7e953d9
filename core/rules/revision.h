#pragma once

#include <cstdint>

namespace luofang {

/// Which corrections to the model a game is played with. A new game has them all, and a stored one
/// keeps the revision that it began under, so that it plays out as it did. It is no part of the
/// rules: a correction reaches players' own rule files, and parts no table of scores.
enum class Revision : std::uint8_t {
    First = 1,
    Second, ///< docs/formats.md lists what each corrects
    Third,
    Latest = Third,
};

} // namespace luofang
