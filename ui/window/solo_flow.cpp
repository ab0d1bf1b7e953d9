#include "solo_flow.h"

#include "name_dialog.h"
#include "play_page.h"

namespace luofang {

SoloFlow::SoloFlow(PlayPage* page, GameKeeper& keeper, Services& services)
    : QObject(page), m_page(*page), m_services(services)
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
    connect(&controller, &GameController::gameEnded, this,
            [this, &keeper] { m_lastGame = keeper.store(m_page.replay()); });
    connect(page, &PlayPage::abandoned, &keeper, &GameKeeper::storeLater);
    connect(page, &PlayPage::resultShown, this, &SoloFlow::offerPlace);
}

void SoloFlow::offerPlace(bool isNewBest)
{
    if (!m_lastGame || !m_page.isVisible())
        return;
    const GameRecord record = *m_lastGame;
    const auto place = m_services.history.placeOf(record.id);
    if (!place || *place < 1 || *place > History::tableSize)
        return;
    // Timed modes are played many times in a row, so once there is a name only a best interrupts.
    if (m_page.choice().mode.countdown > Time{} && !isNewBest && !record.name.isEmpty())
        return;

    auto* dialog =
        new NameDialog(m_services.history, m_services.settings, record, *place, m_page.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, record] { emit ranked(record); });
    dialog->open();
}

} // namespace luofang
