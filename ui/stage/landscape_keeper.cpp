#include "landscape_keeper.h"

namespace luofang {

LandscapeKeeper::LandscapeKeeper(const MatchFeed& feed, QWidget& stage)
    : QObject(&stage), m_feed(feed), m_claim(new SceneryClaim(stage, scenery()))
{
    connect(&feed, &MatchFeed::started, this, [this] {
        m_landscape = {};
        m_claim->show(scenery());
    });
    connect(&feed, &MatchFeed::happened, this, [this](Seat seat, const Event& event) {
        if (seat != 0 || event.kind != EventKind::Locked || event.lock.clear.lines == 0)
            return;
        if (m_feed.seatCount() == 1 && m_landscape.follow(m_feed.shown(0)))
            m_claim->sweepTo(scenery());
        if (event.lock.clear.perfect)
            m_claim->celebrate();
    });
}

void LandscapeKeeper::takeUp(const Recording& recording)
{
    m_landscape = Landscape::of(recording);
    m_claim->show(scenery());
}

Scenery LandscapeKeeper::scenery() const
{
    return m_feed.seatCount() > 1 ? Scenery::banks() : Scenery::behindWell(m_landscape);
}

} // namespace luofang
