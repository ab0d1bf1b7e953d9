#include "game_reviewer.h"

namespace luofang {

GameReviewer::GameReviewer(Recording recording, QObject* parent)
    : QObject(parent), m_timeline(std::move(recording))
{
}

void GameReviewer::start(int threads)
{
    stop();
    m_early.clear();
    m_next = reviewed();
    const auto work = [this](BackgroundJob::Link& link) {
        for (int index = m_next++; index < total() && !link.cancelled(); index = m_next++)
            link.post([this, index, move = reviewMove(m_timeline, index)] { take(index, move); });
    };
    constexpr int mostThreads = 8;
    m_job.start(std::clamp(threads, 1, mostThreads), work, [this] { emit finished(); });
}

void GameReviewer::take(int index, const ReviewedMove& move)
{
    m_early.emplace(index, move);
    if (index != reviewed())
        return;
    while (auto node = m_early.extract(reviewed())) {
        m_summary.add(node.mapped());
        m_moves.push_back(std::move(node.mapped()));
    }
    emit progressed();
}

} // namespace luofang
