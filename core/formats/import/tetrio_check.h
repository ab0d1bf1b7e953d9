#pragma once

#include "core/base/result.h"
#include "core/formats/tetrio/tetrio_simulator.h"

#include <QJsonArray>
#include <QJsonObject>

namespace luofang {

/// What a TETR.IO file says came of a game.
struct TetrioStatement {
    QJsonObject stats;
    QJsonArray board; ///< empty if it is not stated
};

/// Names the first figure in which a game played again differs from what the file states.
Status checkTetrioGame(const tetrio::Replayed& replayed, const TetrioStatement& stated);

} // namespace luofang
