#include "game_reviewer.h"

#include "core/book/own_openers.h"

namespace luofang {

GameReviewer::GameReviewer(Turns turns, QObject* parent)
    : GameReviewer(std::move(turns), {}, parent)
{
}

GameReviewer::GameReviewer(Turns turns, std::vector<ReviewedMove> known, QObject* parent)
    : QObject(parent), m_turns(std::make_shared<const Turns>(std::move(turns))),
      m_moves(std::move(known))
{
    m_moves.resize(std::min(reviewed(), total()));
    for (const ReviewedMove& move : m_moves)
        m_summary.add(move);
}

GameReviewer::~GameReviewer()
{
    stop();
}

void GameReviewer::start(int threads)
{
    startOn(std::span(m_workers).first(std::clamp<int>(threads, 1, std::ssize(m_workers))));
}

void GameReviewer::start(SearchWorker& worker)
{
    startOn({&worker, 1});
}

void GameReviewer::startOn(std::span<SearchWorker> workers)
{
    stop();
    m_early.clear();
    m_next = reviewed();
    m_running = true;
    m_working = workers;
    for (SearchWorker& worker : m_working)
        reviewNext(worker);
    QMetaObject::invokeMethod(this, &GameReviewer::finishIfComplete, Qt::QueuedConnection);
}

void GameReviewer::stop()
{
    if (!std::exchange(m_running, false))
        return;
    for (SearchWorker& worker : m_working)
        worker.cancel();
    emit stopped();
}

void GameReviewer::reviewNext(SearchWorker& worker)
{
    if (m_next == total())
        return;
    const int index = m_next++;
    worker.run([turns = m_turns, index](
                   const auto& /*cancelled*/) { return reviewMove(*turns, index, *playersBook()); },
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
