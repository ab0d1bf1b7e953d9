#pragma once

#include "game.h"

#include <QJsonObject>

namespace luofang {

/// A game as `play` and `replay` print it.
QJsonObject stateJson(const Game& game);

} // namespace luofang
