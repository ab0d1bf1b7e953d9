#pragma once

namespace luofang {

/// Stored reviews carry it. It rises whenever a search or the coach would give another result.
inline constexpr int engineVersion = 2;

} // namespace luofang
