#pragma once

#include <functional>

class QObject;

namespace luofang {

/// Calls `end` from the event loop when the program is told to stop, as by Ctrl+C, in place of
/// stopping it. Call it once.
void onTermination(QObject& context, const std::function<void()>& end);

} // namespace luofang
