#include "online_flow.h"

#include "ui/pages/online/online_page.h"

namespace luofang {

void keepRounds(OnlinePage& page, GameKeeper& keeper)
{
    keeper.setSource([&page] { return page.runningRound(); });
    // Seldom, since each save plays every board through for its checksum.
    auto* saving = new QTimer(&page);
    saving->setInterval(std::chrono::seconds{10});
    saving->callOnTimeout(&keeper, &GameKeeper::save);
    QObject::connect(&page, &OnlinePage::roundBegan, saving, qOverload<>(&QTimer::start));
    QObject::connect(&page, &OnlinePage::roundEnded, &keeper,
                     [&keeper, saving](const Replay& round) {
                         saving->stop();
                         keeper.store(round);
                     });
}

void storeLeftoverRounds(GameKeeper& keeper)
{
    // Bounded, as a disk that fails leaves a round where it is.
    for (int count = 0; count < 8; ++count) {
        const std::optional<Replay> round = keeper.takeLeftover();
        if (!round)
            return;
        keeper.store(*round);
    }
}

} // namespace luofang
