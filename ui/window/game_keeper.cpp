#include "game_keeper.h"

#include "history.h"

namespace luofang {

GameKeeper::GameKeeper(History& history, const QString& folder)
    : m_history(history), m_saved(folder)
{
    m_timer.setInterval(std::chrono::seconds{2});
    connect(&m_timer, &QTimer::timeout, this, &GameKeeper::save);
    connect(&m_saved, &SavedGame::failed, this, &GameKeeper::failed);
}

std::optional<Replay> GameKeeper::takeLeftover()
{
    return m_saved.hasLeftover() ? m_saved.takeLeftover() : std::nullopt;
}

void GameKeeper::setRunning(bool running)
{
    if (running) {
        m_timer.start();
    } else {
        m_timer.stop();
        save();
    }
}

void GameKeeper::save()
{
    if (auto replay = m_source ? m_source() : std::nullopt)
        m_saved.save(std::move(*replay));
}

std::optional<GameRecord> GameKeeper::store(const Replay& replay)
{
    m_timer.stop();
    const auto record = m_history.add(replay);
    if (!record) {
        emit failed(record.error().message);
        return std::nullopt;
    }
    m_saved.discard();
    return *record;
}

void GameKeeper::storeLater(const Replay& replay)
{
    // The saved copy stays until the next game's first save, in case the program dies meanwhile.
    m_history.addLater(replay);
}

} // namespace luofang
