#pragma once

// The openers under resources/openers.

#include "book.h"

#include <QString>

namespace luofang {

/// Read when first asked for, from any thread.
const Book& builtInBook();

/// In the current language. The id itself if the book has no such opener.
QString openerName(std::string_view id);
/// A sentence on what it does, in the current language. Empty if the book has no such opener.
QString openerSummary(std::string_view id);

} // namespace luofang
