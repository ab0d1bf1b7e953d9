#pragma once

#include "core/game/timeline.h"
#include "match_feed.h"

#include <QElapsedTimer>
#include <QTimer>

namespace luofang {

/// Plays recorded boards side by side. Steps by piece follow the first, and a seek raises no
/// events.
class ReplayPlayer : public MatchFeed {
    Q_OBJECT

public:
    explicit ReplayPlayer(QObject* parent = nullptr);

    /// Stands at the start, paused. There must be at least one recording.
    void open(std::vector<Recording> recordings);
    /// At the end, playing starts over.
    void setPlaying(bool playing);
    void setRate(double rate) { m_rate = rate; }
    void seek(Time time);
    /// Pauses at the entry of the piece this many from the present one.
    void step(int pieces);
    /// Plays on for this much real time, as the timer does.
    void advance(std::chrono::nanoseconds elapsed);

    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }
    [[nodiscard]] int seatCount() const override { return static_cast<int>(m_boards.size()); }
    [[nodiscard]] const Game& game(Seat seat = 0) const { return m_boards[seat].game; }
    [[nodiscard]] const Timeline& timeline(Seat seat = 0) const { return m_boards[seat].timeline; }
    [[nodiscard]] Game shown(Seat seat) const override { return game(seat); }
    [[nodiscard]] Time now() const { return m_now; }
    /// Of the board that lasted longest.
    [[nodiscard]] Time end() const;
    /// The seat's game up to now, unfinished.
    [[nodiscard]] Recording soFar(Seat seat) const;
    /// The keys that are down, or were pressed a moment ago, so that even a bot's taps show.
    [[nodiscard]] KeySet litKeys(Seat seat = 0) const;

signals:
    void playingChanged(bool playing);

private:
    struct Track {
        Timeline timeline;
        Timeline::Cursor cursor;
        Game game;
    };

    void jumpTo(Timeline::Cursor first, Time time);

    std::vector<Track> m_boards;
    Time m_now{};
    QTimer m_timer;
    QElapsedTimer m_clock;
    std::chrono::nanoseconds m_played{}; ///< by `m_clock`
    double m_rate = 1;
};

} // namespace luofang
