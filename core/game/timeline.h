#pragma once

#include "recording.h"

namespace luofang {

/// A recording with snapshots, to reach any moment or piece of it quickly.
class Timeline {
public:
    /// A point in the recording. Several pieces may lock at one time, so time alone is not enough.
    struct Cursor {
        Time at{};
        std::size_t inputs = 0; ///< how many have been applied
    };

    /// One locked piece.
    struct Move {
        /// The turn's first piece has just entered, or garbage has just moved the board under it.
        Cursor start;
        Event locked;
    };

    /// Plays the recording through once.
    explicit Timeline(Recording recording);

    [[nodiscard]] const Recording& recording() const { return m_recording; }
    [[nodiscard]] const std::vector<Move>& moves() const { return m_moves; }
    [[nodiscard]] Time start() const { return -m_recording.setup.mode.countdown; }
    [[nodiscard]] Time end() const { return m_recording.end; }

    /// The point after everything up to and including `time`.
    [[nodiscard]] Cursor cursorAt(Time time) const;
    [[nodiscard]] Game gameAt(Cursor cursor) const;
    [[nodiscard]] Game gameAt(Time time) const { return gameAt(cursorAt(time)); }
    /// Plays a game that stands at `from` on to `to`.
    void play(Game& game, Cursor from, Cursor to, Events* events = nullptr) const;

private:
    struct Snapshot {
        Cursor cursor;
        Game game;
    };

    Recording m_recording;
    std::vector<Move> m_moves;
    std::vector<Snapshot> m_snapshots;
};

} // namespace luofang
