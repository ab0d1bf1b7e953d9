#pragma once

#include "match.h"
#include "match_feed.h"

#include <QTimer>

#include <functional>

namespace luofang {

/// Runs a match in real time. One precise timer waits for the model's next deadline; with no
/// deadline, or while paused, none runs. Keys act at once, between ticks. Whoever plays a seat, a
/// keyboard or a bot, calls the same functions, and views only listen.
class GameController : public MatchFeed {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Running, Paused, Over };
    /// Monotonic time. Tests bring their own, and call `tick` themselves.
    using Clock = std::function<std::chrono::nanoseconds()>;

    /// The real one.
    static std::chrono::nanoseconds steadyNow();

    /// A tick that comes this late pauses the game instead of catching up.
    static constexpr Millis longStall{1000};

    explicit GameController(QObject* parent = nullptr, Clock clock = {});

    /// Starts a match with one seat for each setup.
    void start(const std::vector<Setup>& setups);
    /// Takes up an unfinished match, paused. The seats that are to be `fed` keep their keys down.
    void load(std::vector<Recording> recordings, const std::vector<Seat>& fed = {});
    /// Releases every key and stops the clock.
    void pause() override;
    void resume();
    void togglePause();
    /// Where others play elsewhere the clock never stops: not for `pause`, nor after a stall.
    void setPausable(bool pausable) { m_isPausable = pausable; }
    /// Drops the match.
    void stop();

    /// These do nothing unless the game is running.
    void press(Key key, Seat seat = 0, Millis age = {}) override;
    void release(Key key, Seat seat = 0, Millis age = {}) override;

    /// These work while paused too.
    void setSpeed(int level);
    void setHandling(const Handling& handling, Seat seat = 0);
    void markAssisted(Seat seat = 0);
    void resign(Seat seat = 0) { end(seat, Outcome::Resigned); }
    void end(Seat seat, Outcome outcome);
    /// See `Match::receive`. It does not bring the match up to the clock.
    void receive(Seat seat, Seat from, int rows);
    /// Marks that someone else plays the seat from here, and ends its script if it has one.
    void takeOver(Seat seat);
    /// See `Match::foretell` and `Match::feed`.
    void foretell(Seat seat, const std::vector<Input>& attacks, Time until)
    {
        m_match->foretell(seat, attacks, until);
    }
    void feed(Seat seat, const std::vector<Input>& inputs, Time knownUntil = never);

    /// See `Match::schedule`. Pausing drops what is scheduled.
    void schedule(Seat seat, const std::vector<Input>& inputs);
    /// Game time runs this many times as fast as real time.
    void setRate(double rate);
    /// Puts the clock forward to this time, if it shows less.
    void skipTo(Time time);
    /// Brings the match up to the clock.
    void tick();

    [[nodiscard]] int seatCount() const override
    {
        return m_state == State::Idle ? 0 : m_match->seatCount();
    }
    [[nodiscard]] Game shown(Seat seat) const override;
    [[nodiscard]] bool isLive() const override { return m_state == State::Running; }
    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] bool isInPlay() const
    {
        return m_state == State::Running || m_state == State::Paused;
    }
    [[nodiscard]] double rate() const { return m_rate; }
    /// Game time by the clock, which may be ahead of the match's last step.
    [[nodiscard]] Time now() const;
    /// Whether the timer runs.
    [[nodiscard]] bool isWaiting() const { return m_timer.isActive(); }
    /// Not to be called while idle.
    [[nodiscard]] const Match& match() const { return *m_match; }
    [[nodiscard]] const Game& game(Seat seat = 0) const { return m_match->game(seat); }

signals:
    void stateChanged(luofang::GameController::State state);
    /// These single out some of what `happened`.
    void pieceSpawned(luofang::Seat seat);
    void pieceLocked(luofang::Seat seat, const luofang::Event& event);
    void linesCleared(luofang::Seat seat, const luofang::Clear& clear);
    void levelChanged(luofang::Seat seat, int level);
    void gameEnded();

private:
    void onTimer();
    void apply(Seat seat, InputKind kind, int value, Millis age = {});
    bool pauseIfStalled();
    void halt();
    void setState(State state);
    void anchorClock(Time gameTime);
    void publish();
    void armTimer();

    Clock m_clock;
    QTimer m_timer;
    std::unique_ptr<Match> m_match;
    State m_state = State::Idle;
    std::chrono::nanoseconds m_anchor{}; ///< the clock's reading at `m_anchorTime`
    Time m_anchorTime{};
    double m_rate = 1;
    SeatEvents m_events; ///< not yet emitted
    std::size_t m_emitted = 0;
    bool m_publishing = false;
    bool m_letKeysIn = false;
    bool m_isPausable = true;
};

} // namespace luofang
