#pragma once

// What only an X server can tell about the keyboard.

#include "core/base/game_time.h"

#include <QString>

namespace luofang::x11 {

/// X11 repeats a held key as a release and a press. This is how long to wait for such a press after
/// this key's release: no time at all if the key is really up, or under another window system.
Millis repeatPatience(quint32 scanCode);

/// The character that the first layout has on a key. Empty if it has none, or if nobody can tell.
QString characterAt(quint32 scanCode);

} // namespace luofang::x11
