#pragma once

// The openers under resources/openers.

#include "book.h"

namespace luofang {

/// Read when first asked for, from any thread.
const Book& builtInBook();

} // namespace luofang
