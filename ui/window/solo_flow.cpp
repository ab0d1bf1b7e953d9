#include "solo_flow.h"

#include "ui/dialogs/records/name_dialog.h"
#include "ui/pages/solo/play_page.h"

#include <QApplication>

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
    connect(&controller, &GameController::started, this, [this] {
        m_awaited.clear();
        m_arrival.reset();
        m_resultIsShown = false;
    });
    connect(&controller, &GameController::gameEnded, this, [this, &keeper] {
        m_awaited = keeper.store(m_page.replay());
        // A game that is seen to be over is on the disk.
        keeper.flush();
    });
    connect(page, &PlayPage::abandoned, &keeper, &GameKeeper::store);
    connect(page, &PlayPage::resultShown, this, [this] {
        m_resultIsShown = true;
        offerPlace();
    });
    connect(
        &services.history, &History::arrived, this,
        [this](const Arrival& arrival) {
            if (arrival.file != m_awaited)
                return;
            m_arrival = arrival;
            offerPlace();
        },
        Qt::QueuedConnection);
}

void SoloFlow::offerPlace()
{
    if (!m_arrival || !m_resultIsShown || !m_page.isVisible())
        return;
    if (const auto* message = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
        connect(message, &QDialog::finished, this, &SoloFlow::offerPlace, Qt::QueuedConnection);
        return;
    }
    const Arrival arrival = *std::exchange(m_arrival, std::nullopt);
    const GameRecord& record = arrival.record;
    if (arrival.place < 1 || arrival.place > History::tableSize)
        return;
    // Timed modes are played many times in a row, so once there is a name only a best interrupts.
    if (m_page.choice().mode.countdown > Time{} && arrival.place > 1 && !record.name.isEmpty())
        return;

    auto* dialog = new NameDialog(m_services.history, m_services.settings, record, arrival.place,
                                  m_page.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, record] { emit ranked(record); });
    dialog->open();
}

} // namespace luofang
