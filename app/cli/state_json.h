#pragma once

#include "core/game/game.h"

#include <QJsonObject>

namespace luofang {

/// A game as `play` and `replay` print it.
QJsonObject stateJson(const Game& game);

} // namespace luofang
