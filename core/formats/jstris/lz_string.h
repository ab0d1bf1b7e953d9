#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace luofang::jstris {

enum class UnpackFault : std::uint8_t { Damaged, TooLong };

/// Unpacks LZ-String's "encoded URI component" form to at most `limit` code units.
std::variant<std::u16string, UnpackFault> unpackLzString(std::string_view code, std::size_t limit);

} // namespace luofang::jstris
