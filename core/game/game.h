#pragma once

#include "event.h"
#include "game_state.h"
#include "setup.h"

#include <memory>

namespace luofang {

/// One player's game. It has no clock: callers advance it, and any slicing of time gives the same
/// game. Copies are cheap and independent, also across threads.
class Game {
public:
    /// The game stands at the start of its countdown, or at time 0 with the first piece in play.
    explicit Game(Setup setup, Events* events = nullptr);

    /// Runs everything that is due up to and including `time`. Time stops when the game is over.
    void advanceTo(Time time, Events* events = nullptr);
    /// Advances to the input's time, then applies it. An input from the past applies now.
    void apply(const Input& input, Events* events = nullptr);
    /// When the game next changes by itself, or `never`.
    [[nodiscard]] Time nextDeadline() const;

    [[nodiscard]] const Setup& setup() const { return *m_setup; }
    [[nodiscard]] const Rules& rules() const { return m_setup->rules; }
    [[nodiscard]] const Mode& mode() const { return m_setup->mode; }
    [[nodiscard]] const GameState& state() const { return m_state; }
    [[nodiscard]] const Board& board() const { return m_state.board; }
    [[nodiscard]] const Stats& stats() const { return m_state.stats; }
    [[nodiscard]] Time now() const { return m_state.now; }
    /// The figures and the time that the game is recorded with: a closing roll adds to neither.
    [[nodiscard]] const Stats& result() const
    {
        return m_state.roll.hasBegun() ? m_state.roll.result : stats();
    }
    [[nodiscard]] Time clock() const { return std::min(now(), m_state.roll.from); }
    [[nodiscard]] bool isOver() const { return m_state.phase == Phase::Over; }
    [[nodiscard]] bool hasGravity() const { return mode().gravity && !m_state.scripted; }

    /// The piece in play, if there is one.
    [[nodiscard]] std::optional<Piece> piece() const;
    /// Where it would land.
    [[nodiscard]] std::optional<Piece> landing() const;
    /// The piece in play, if any, and then the previews.
    [[nodiscard]] std::vector<PieceType> piecesInSight() const;
    /// How many of the pieces after the one in play are of its bag. Nothing without bags.
    [[nodiscard]] std::optional<int> leftInBag() const;
    /// Whether the key does anything under these rules.
    [[nodiscard]] bool hasKey(Key key) const;
    /// The grade so far; empty under rules without grades.
    [[nodiscard]] std::string grade() const;
    /// The position from which a new game with this seed goes on as this one would, with the
    /// piece in play back at its spawn.
    [[nodiscard]] Position position() const;
    /// A digest of the board, the pieces, the figures and the time, the same on every platform.
    [[nodiscard]] std::uint64_t checksum() const;

private:
    std::shared_ptr<const Setup> m_setup;
    GameState m_state;
};

/// Whether a key does anything in a game of this setup.
bool keyWorks(const Setup& setup, Key key);

/// The inputs of one tap at `at`. It takes no time, or under frame-based rules the frames that the
/// key needs to act once; the release says when it ends.
std::array<Input, 2> tap(const Rules& rules, Time at, Key key);

} // namespace luofang
