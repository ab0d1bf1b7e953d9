#pragma once

// How the grades look, wherever they are drawn.

#include "core/coach/judgement.h"

#include <QColor>
#include <QFont>

class QPainter;

namespace luofang {

QColor verdictColor(Verdict verdict);

/// A disc in the grade's colour with its sign, as in chess, so that colour is not the only clue.
void paintVerdictBadge(QPainter& painter, const QRectF& box, Verdict verdict);

} // namespace luofang
