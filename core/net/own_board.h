#pragma once

#include "core/match/game_controller.h"
#include "stream.h"

namespace luofang::net {

/// The board that is played on this computer, in a round that a host referees. Its keys wait for
/// nothing: it runs as a game of one, takes volleys as they come, and tells of both in batches.
class OwnBoard : public QObject {
    Q_OBJECT

public:
    explicit OwnBoard(GameController::Clock clock);

    void start(int round, const Setup& setup, const Handling& handling);
    /// Rows that this board sent before it heard of the volley cancel it first.
    void take(const Volley& volley);
    /// There is one after each lock and volley, and else ten a second until the game is over.
    std::optional<Batch> nextBatch();

    [[nodiscard]] GameController& controller() { return m_controller; }
    [[nodiscard]] const GameController& controller() const { return m_controller; }

signals:
    /// The next batch should not wait.
    void urged();

private:
    void gather();
    void urge();

    GameController m_controller;
    Batch m_batch;
    std::size_t m_gathered = 0; ///< of the match's inputs
    int m_crossed = 0;          ///< of the rows sent, those up to here can cancel no more
    bool m_isUrgent = false;
    bool m_hasToldEnd = true;
};

} // namespace luofang::net
