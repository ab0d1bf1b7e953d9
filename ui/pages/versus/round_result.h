#pragma once

#include "ui/stage/overlay_card.h"

#include <QCoreApplication>

namespace luofang {

class VersusSeries;

/// What the card says during a pause and after a round: the result and both players' figures.
class RoundResult {
    Q_DECLARE_TR_FUNCTIONS(RoundResult)

public:
    /// Without any choices. The series must be paused, or at the end of a round.
    static OverlayCard::Content of(const VersusSeries& series);

private:
    static QString verdict(const VersusSeries& series);
};

} // namespace luofang
