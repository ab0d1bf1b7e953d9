#pragma once

#include "core/formats/replay_file.h"

class QWidget;

namespace luofang {

/// Asks where to save the replay, and saves it there. Returns at once.
void askToExport(QWidget* parent, const Replay& replay);

} // namespace luofang
