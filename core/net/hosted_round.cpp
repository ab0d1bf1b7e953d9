#include "hosted_round.h"

#include "core/match/engine_player.h"

namespace luofang::net {
namespace {

std::vector<Side> sidesIn(const Round& round)
{
    std::vector<Side> sides(round.seatCount());
    for (Seat seat = 0; seat < round.seatCount(); ++seat)
        sides[seat] = round.sideOf(seat);
    return sides;
}

} // namespace

HostedRound::HostedRound(Round round, const std::vector<MemberId>& computers, Clock clock,
                         const std::function<void()>& wake)
    : m_round(std::move(round)), m_clock(std::move(clock)), m_begunAt(m_clock()),
      m_referee(m_round.setup, sidesIn(m_round))
{
    for (const MemberId id : computers) {
        const Seat seat = *seatOf(id);
        auto board = std::make_unique<OwnBoard>(m_clock);
        auto player = std::make_unique<EnginePlayer>(start().players[seat].role.level, 0, seat);
        auto driver = std::make_unique<SeatDriver>(board->controller(), 0, *player);
        QObject::connect(board.get(), &OwnBoard::urged, wake);
        board->start(start().number, m_round.setup, botHandling);
        m_computers.push_back({seat, std::move(board), std::move(player), std::move(driver)});
    }
}

void HostedRound::playComputers()
{
    for (const Computer& computer : m_computers) {
        if (m_referee.game(computer.seat).isOver()) {
            computer.board->controller().resign();
            continue;
        }
        for (const Volley& volley : m_referee.takeVolleys(computer.seat))
            computer.board->take(volley);
        if (const std::optional<Batch> batch = computer.board->nextBatch())
            m_referee.take(computer.seat, *batch, now());
    }
    callIfUnattended();
}

void HostedRound::callIfUnattended()
{
    const auto load = [this](Seat seat) {
        const Game& game = m_referee.game(seat);
        return game.board().stackHeight() + game.state().garbage.rows();
    };
    std::optional<Seat> lowest;
    for (Seat seat = 0; seat < m_round.seatCount(); ++seat) {
        const Game& game = m_referee.game(seat);
        if (std::ranges::count(m_computers, seat, &Computer::seat) == 0) {
            if (!game.isOver() || now() < game.now() + longestEncore)
                return;
        } else if (!game.isOver() && (!lowest || load(seat) < load(*lowest))) {
            lowest = seat;
        }
    }
    for (const Computer& computer : m_computers) {
        if (lowest && m_round.sideOf(computer.seat) != m_round.sideOf(*lowest))
            m_referee.forfeit(computer.seat);
    }
}

Relay HostedRound::relay(Progress& progress, std::optional<Seat> own) const
{
    constexpr std::size_t mostInPart = 2000;
    Relay relay{.now = now()};
    for (Seat seat = 0; seat < m_round.seatCount(); ++seat) {
        const Stream& stream = m_referee.stream(seat);
        const std::size_t from = progress.inputs[seat];
        const std::size_t to = std::min(from + mostInPart, stream.inputs.size());
        const Time until = to < stream.inputs.size() ? stream.inputs[to - 1].at : stream.until;
        if (seat == own || (from == to && until == progress.until[seat]))
            continue;
        relay.parts.push_back(
            {seat, {stream.inputs.begin() + from, stream.inputs.begin() + to}, until});
        progress.inputs[seat] = to;
        progress.until[seat] = until;
    }
    return relay;
}

Round HostedRound::soFar() const
{
    Round round = m_round;
    for (Seat seat = 0; seat < round.seatCount(); ++seat)
        round.streams[seat] = m_referee.stream(seat);
    if (const std::optional<Ruling> ruling = m_referee.ruling())
        round.conclude(*ruling);
    return round;
}

Time HostedRound::now() const
{
    return std::chrono::floor<Millis>(m_clock() - m_begunAt) - m_round.setup.mode.countdown;
}

} // namespace luofang::net
