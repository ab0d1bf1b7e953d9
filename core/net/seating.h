#pragma once

#include "round.h"

#include <functional>

namespace luofang::net {

/// Who is in a room, who has a seat on which team, and the score. It knows nothing of connections.
class Seating {
public:
    explicit Seating(Terms terms) : m_terms(std::move(terms)) {}

    /// Takes the name, the role and `isHost` from `member`. Whoever wants a seat gets the first
    /// that is free between matches.
    const Member& add(Member member, bool wantsSeat);
    void remove(MemberId id);
    void grant(MemberId id, Wish::Kind wish);
    void setAway(MemberId id, bool away);
    /// In the lobby. There stay at least as many seats as are taken, and nobody is ready any more.
    void setTerms(Terms terms);

    /// The first round of a match also clears the score.
    std::vector<Member> beginRound();
    void endRound(const Round& round);
    /// Between rounds: goes back to the lobby if a side has won enough, or is the last one left.
    std::optional<MatchEnd> endMatch();

    [[nodiscard]] const Terms& terms() const { return m_terms; }
    [[nodiscard]] const Roster& roster() const { return m_roster; }
    [[nodiscard]] int draws() const { return m_draws; }
    [[nodiscard]] bool hasFreeSeat() const;
    /// Whether someone waits for a seat.
    [[nodiscard]] bool hasQueue() const { return !m_queue.isEmpty(); }
    [[nodiscard]] bool hasRoomToWatch() const;
    /// Whether the players make two sides or more.
    [[nodiscard]] bool hasRivals() const;
    [[nodiscard]] bool arePlayers(const std::function<bool(const Member&)>& so) const;

private:
    [[nodiscard]] Member& member(MemberId id);
    [[nodiscard]] QString freeName(const QString& wanted) const;
    void fillSeats();

    Terms m_terms;
    Roster m_roster;
    QList<MemberId> m_queue; ///< for a seat
    int m_lastId = 0;
    int m_draws = 0;
};

} // namespace luofang::net
