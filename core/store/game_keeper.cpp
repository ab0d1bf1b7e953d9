#include "game_keeper.h"

#include "history.h"

namespace luofang {

GameKeeper::GameKeeper(History& history, const QString& folder) : m_saved(folder)
{
    m_timer.setInterval(std::chrono::seconds{2});
    connect(&m_timer, &QTimer::timeout, this, &GameKeeper::save);
    connect(&m_saved, &SavedGame::finished, &history, &History::takeInWaiting);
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

void GameKeeper::saveOrDiscard()
{
    if (auto replay = m_source ? m_source() : std::nullopt)
        m_saved.save(std::move(*replay));
    else if (m_source)
        m_saved.discard();
}

QString GameKeeper::store(const Replay& replay)
{
    return m_saved.finish(replay);
}

} // namespace luofang
