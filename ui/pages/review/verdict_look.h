#pragma once

// How the grades look, wherever they are drawn.

#include "core/coach/judgement.h"

#include <QColor>
#include <QFont>

class QPainter;

namespace luofang {

QColor verdictColor(Verdict verdict);

/// The grade's seal, or in the flat themes a disc with its sign as in chess, so that colour is not
/// the only clue.
void paintVerdictBadge(QPainter& painter, const QRectF& box, Verdict verdict);

} // namespace luofang
