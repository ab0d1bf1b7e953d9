#pragma once

#include "ui/stage/overlay_card.h"

#include <QCoreApplication>

namespace luofang {

class SeriesController;

/// What the card says during a pause and after a round: the result and the players' figures.
class RoundResult {
    Q_DECLARE_TR_FUNCTIONS(RoundResult)

public:
    /// Without any choices. The series must be paused, or at the end of a round.
    static OverlayCard::Content of(const SeriesController& series);

private:
    static QList<QStringList> table(const SeriesController& series);
    static QString verdict(const SeriesController& series);
};

} // namespace luofang
