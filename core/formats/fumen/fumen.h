#pragma once

// Fumen, the text format in which players share boards. fumen_games.h converts games to it.

#include "core/base/result.h"
#include "fumen_page.h"

namespace luofang {

inline constexpr int fumenPageLimit = 20'000;
inline constexpr int fumenTextLimit = 2'000'000; ///< characters
/// Of a comment once escaped: a space takes 3 characters and a Chinese one 6.
inline constexpr int fumenCommentLimit = 4095;
/// Of all comments together. A quiz makes a new one for each page, so a short text can hold many.
inline constexpr int fumenAllCommentsLimit = 16'000'000;

/// Whether the text has a fumen's prefix in it, whatever the version and the data.
bool looksLikeFumen(const QString& text);

/// Reads the first fumen of version 115 or 110 in a text: bare or in a link, wrapped over lines or
/// not, and whatever follows it. An error names the page and the character.
Result<FumenPages> decodeFumen(const QString& text);

/// Writes version 115.
Result<QString> encodeFumen(const FumenPages& pages);

} // namespace luofang
