#pragma once

#include "core/game/timeline.h"
#include "match.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace luofang {

/// Plays recorded boards side by side. Steps by piece follow the first.
class ReplayPlayer : public QObject {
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
    [[nodiscard]] int seatCount() const { return static_cast<int>(m_boards.size()); }
    [[nodiscard]] const Game& game(Seat seat = 0) const { return m_boards[seat].game; }
    [[nodiscard]] const Timeline& timeline(Seat seat = 0) const { return m_boards[seat].timeline; }
    [[nodiscard]] Time now() const { return m_boards.front().cursor.at; }
    /// The keys that are down, or were pressed a moment ago, so that even a bot's taps show.
    [[nodiscard]] KeySet litKeys(Seat seat = 0) const;

signals:
    /// Only while playing; a seek raises no events.
    void happened(luofang::Seat seat, const luofang::Event& event);
    void moved();
    void playingChanged(bool playing);

private:
    struct Track {
        Timeline timeline;
        Timeline::Cursor cursor;
        Game game;
    };

    void jumpTo(Timeline::Cursor first);

    std::vector<Track> m_boards;
    QTimer m_timer;
    QElapsedTimer m_clock;
    std::chrono::nanoseconds m_played{}; ///< by `m_clock`
    double m_rate = 1;
};

} // namespace luofang
