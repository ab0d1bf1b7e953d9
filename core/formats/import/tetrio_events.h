#pragma once

#include "core/formats/tetrio/tetrio_script.h"
#include "import_fields.h"

#include <QJsonArray>

namespace luofang {

inline constexpr int tetrioFrameLimit = 6 * 60 * 60 * 60;
inline constexpr int tetrioEventLimit = 500'000;

/// Fills in a script's events and last frame, and returns the data of the `end` event.
/// `options` are the game's, as the file has them.
Result<QJsonObject> readTetrioEvents(const QJsonArray& events, const QJsonObject& options,
                                     tetrio::Script& script);

} // namespace luofang
