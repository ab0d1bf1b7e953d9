#pragma once

#include "core/match/match_feed.h"
#include "ui/kit/backdrop.h"

namespace luofang {

/// Paints a feed's game into the backdrop behind its stage, or for a match the banks of a river.
class LandscapeKeeper : public QObject {
public:
    LandscapeKeeper(const MatchFeed& feed, QWidget& stage);

    /// For a game that does not start from its beginning.
    void takeUp(const Recording& recording);
    [[nodiscard]] const Landscape& landscape() const { return m_landscape; }

private:
    [[nodiscard]] Scenery scenery() const;

    const MatchFeed& m_feed;
    Landscape m_landscape;
    SceneryClaim* m_claim;
};

} // namespace luofang
