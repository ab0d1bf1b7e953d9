#include "own_board.h"

#include <utility>

namespace luofang::net {

OwnBoard::OwnBoard(GameController::Clock clock) : m_controller(nullptr, std::move(clock))
{
    m_controller.setPausable(false);
    connect(&m_controller, &GameController::pieceLocked, this, &OwnBoard::urge);
    connect(&m_controller, &GameController::gameEnded, this, &OwnBoard::urge);
}

void OwnBoard::start(int round, const Setup& setup, const Handling& handling)
{
    m_batch = {.round = round, .until = -setup.mode.countdown};
    m_gathered = 0;
    m_crossed = 0;
    m_hasToldEnd = false;
    m_controller.start({setup});
    m_controller.setHandling(handling);
}

void OwnBoard::take(const Volley& volley)
{
    m_controller.tick();
    if (!m_controller.isInPlay())
        return;
    const Game& game = m_controller.game();
    const int from = std::min(std::max(m_crossed, volley.seen), game.stats().sent);
    const int cancelled =
        game.rules().garbage.cancels ? std::min(volley.rows, game.stats().sent - from) : 0;
    m_crossed = from + cancelled;

    gather();
    m_batch.inputs.push_back(volleyMark(game.now()));
    m_controller.receive(0, volley.from, volley.rows - cancelled);
    urge();
}

std::optional<Batch> OwnBoard::nextBatch()
{
    constexpr Millis interval{95};
    if (m_hasToldEnd || m_controller.seatCount() == 0 ||
        (!m_isUrgent && m_controller.now() - m_batch.until < interval))
        return std::nullopt;
    m_controller.tick();
    gather();
    const Game& game = m_controller.game();
    m_isUrgent = false;
    m_hasToldEnd = game.isOver();
    return Batch{m_batch.round, std::exchange(m_batch.inputs, {}), m_batch.until = game.now(),
                 static_cast<std::uint32_t>(game.checksum())};
}

void OwnBoard::gather()
{
    const std::vector<Input>& inputs = m_controller.match().inputs();
    for (; m_gathered < inputs.size(); ++m_gathered) {
        if (inputs[m_gathered].kind != InputKind::Attack)
            m_batch.inputs.push_back(inputs[m_gathered]);
    }
}

void OwnBoard::urge()
{
    m_isUrgent = true;
    emit urged();
}

} // namespace luofang::net
