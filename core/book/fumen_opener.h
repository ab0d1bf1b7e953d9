#pragma once

#include "core/base/result.h"
#include "core/formats/fumen/fumen_page.h"
#include "opener.h"

namespace luofang {

/// The opener that a fumen shows, as pictures or piece by piece, without an id or a name.
/// docs/training.md says how it is read. An error names the page.
Result<Opener> openerOf(const FumenPages& pages);

} // namespace luofang
