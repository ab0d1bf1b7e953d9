#pragma once

#include "core/store/history.h"

class QWidget;

namespace luofang {

/// Asks where to save the replay, and saves it there. Returns at once.
void askToExport(QWidget* parent, const Replay& replay);
void askToExport(QWidget* parent, const OriginalFile& file);

} // namespace luofang
