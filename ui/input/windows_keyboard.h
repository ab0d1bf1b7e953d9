#pragma once

// What only Windows can tell about the keyboard. Elsewhere these do nothing.

#include <QString>

class QObject;

namespace luofang::windows {

/// The character that the current layout has on a key, or nothing.
QString characterAt(quint32 scanCode);

/// Qt takes one Shift or Ctrl for a repeat of the other while that is held, and drops it. This
/// sends those presses on, for as long as `owner` lives: two players may have one each.
void tellTwinKeysApart(QObject* owner);

} // namespace luofang::windows
