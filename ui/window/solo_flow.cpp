#include "solo_flow.h"

#include "ui/pages/solo/play_page.h"

namespace luofang {

SoloFlow::SoloFlow(PlayPage* page, GameKeeper& keeper, History& history) : QObject(page)
{
    GameController& controller = page->controller();
    keeper.setSource([page, &controller]() -> std::optional<Replay> {
        if (!controller.isInPlay())
            return std::nullopt;
        controller.tick();
        return controller.isInPlay() ? std::optional{page->replay()} : std::nullopt;
    });
    connect(&controller, &GameController::stateChanged, &keeper,
            [&keeper](GameController::State state) {
                keeper.setRunning(state == GameController::State::Running);
            });
    connect(&controller, &GameController::started, this, [this] { m_awaited.clear(); });
    connect(&controller, &GameController::gameEnded, this, [this, page, &keeper] {
        m_awaited = keeper.store(page->replay());
        // A game that is seen to be over is on the disk.
        keeper.flush();
    });
    connect(page, &PlayPage::abandoned, &keeper, &GameKeeper::store);
    connect(
        &history, &History::arrived, this,
        [this, page](const Arrival& arrival) {
            if (arrival.file == m_awaited)
                page->showArrival(arrival.record, arrival.place);
        },
        Qt::QueuedConnection);
}

} // namespace luofang
