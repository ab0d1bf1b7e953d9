#pragma once

#include "channel.h"
#include "core/match/seat_driver.h"
#include "own_board.h"
#include "referee.h"
#include "round.h"

namespace luofang::net {

/// A round on its host: the referee, the clock, and the computers that play in it.
class HostedRound {
public:
    /// Computers that are left to themselves play on for this long. Then the lowest stack wins.
    static constexpr std::chrono::seconds longestEncore{10};

    /// How much of each seat's stream a member has been sent.
    struct Progress {
        std::array<std::size_t, mostSeats> inputs{};
        std::array<Time, mostSeats> until{};
    };

    /// `computers` are those of the players that the host plays itself. It calls `wake` when
    /// `playComputers` should not wait.
    HostedRound(Round round, const std::vector<MemberId>& computers, Clock clock,
                const std::function<void()>& wake);

    void playComputers();
    /// The other boards' next inputs for a member, which `progress` then includes. One who is far
    /// behind needs several.
    Relay relay(Progress& progress, std::optional<Seat> own) const;
    /// The round as it stands, ended if it is decided.
    [[nodiscard]] Round soFar() const;

    [[nodiscard]] Time now() const;
    [[nodiscard]] const RoundStart& start() const { return m_round.start; }
    [[nodiscard]] std::optional<Seat> seatOf(MemberId id) const { return m_round.seatOf(id); }
    [[nodiscard]] Referee& referee() { return m_referee; }

private:
    struct Computer {
        Seat seat = 0;
        std::unique_ptr<OwnBoard> board;
        std::unique_ptr<Participant> player;
        std::unique_ptr<SeatDriver> driver;
    };

    void callIfUnattended();

    Round m_round;
    Clock m_clock;
    Instant m_begunAt;
    Referee m_referee;
    std::vector<Computer> m_computers;
};

} // namespace luofang::net
