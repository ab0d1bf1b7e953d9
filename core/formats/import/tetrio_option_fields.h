#pragma once

#include "core/formats/tetrio/tetrio_options.h"
#include "import_fields.h"

namespace luofang {

/// Reads a game's options, of either layout, and refuses those that the simulator does not cover.
tetrio::Options readTetrioOptions(ImportFields f);

} // namespace luofang
