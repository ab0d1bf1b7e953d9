#pragma once

// What keys and pad buttons are called on screen.

#include "core/store/settings.h"

class QKeyEvent;

namespace luofang {

/// What is printed on the key at a place ("KeyZ", "Space"), in the player's layout and language.
QString keyLabel(const QString& name);

/// The same for one of a pad's buttons ("a", "dpleft").
QString buttonLabel(const QString& name);

/// For legends: the labels of an action's first `most` keys, such as "↑ / X". Empty if it has none.
QString keysLabel(const Bindings& bindings, Action action, int most = 2);

/// Notes the character that a key gave, for window systems that do not tell their layout.
void learnKeyLabel(const QKeyEvent& event);

} // namespace luofang
