#include "game_reviewer.h"

#include "core/book/built_in_book.h"

namespace luofang {

GameReviewer::GameReviewer(Turns turns, QObject* parent)
    : QObject(parent), m_turns(std::move(turns))
{
}

void GameReviewer::start(int threads)
{
    stop();
    m_early.clear();
    m_next = reviewed();
    m_running = true;
    for (int i = 0; i < std::clamp<int>(threads, 1, std::ssize(m_workers)); ++i)
        reviewNext(m_workers[i]);
    QMetaObject::invokeMethod(this, &GameReviewer::finishIfComplete, Qt::QueuedConnection);
}

void GameReviewer::stop()
{
    m_running = false;
    for (SearchWorker& worker : m_workers)
        worker.cancel();
}

void GameReviewer::reviewNext(SearchWorker& worker)
{
    if (m_next == total())
        return;
    const int index = m_next++;
    worker.run([this, index](
                   const auto& /*cancelled*/) { return reviewMove(m_turns, index, builtInBook()); },
               [this, index, &worker](const ReviewedMove& move) {
                   reviewNext(worker);
                   take(index, move);
                   finishIfComplete();
               });
}

void GameReviewer::finishIfComplete()
{
    if (isComplete() && std::exchange(m_running, false))
        emit finished();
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
