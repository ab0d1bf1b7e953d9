#include "replay_player.h"

#include <utility>

namespace luofang {

ReplayPlayer::ReplayPlayer(QObject* parent) : MatchFeed(parent)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const std::chrono::nanoseconds reading{m_clock.nsecsElapsed()};
        advance(reading - std::exchange(m_played, reading));
    });
}

void ReplayPlayer::open(std::vector<Recording> recordings)
{
    setPlaying(false);
    m_boards.clear();
    for (Recording& recording : recordings) {
        const Game game(recording.setup);
        m_boards.push_back({Timeline(std::move(recording)), {}, game});
    }
    emit started();
    seek(Time::min());
}

void ReplayPlayer::setPlaying(bool playing)
{
    if (playing == isPlaying() || m_boards.empty())
        return;
    if (playing && now() >= end())
        seek(Time::min());
    m_played = {};
    m_clock.start();
    if (playing)
        m_timer.start();
    else
        m_timer.stop();
    emit playingChanged(playing);
}

void ReplayPlayer::seek(Time time)
{
    // The start is before any input, even one at the very first instant.
    jumpTo(time < timeline().start() ? Timeline::Cursor{timeline().start(), 0}
                                     : timeline().cursorAt(time),
           time);
}

void ReplayPlayer::step(int pieces)
{
    setPlaying(false);
    const std::vector<Timeline::Move>& moves = timeline().moves();
    const auto isReached = [cursor = m_boards.front().cursor](const Timeline::Move& move) {
        return move.start.at <= cursor.at && move.start.inputs <= cursor.inputs;
    };
    const auto next = std::partition_point(moves.begin(), moves.end(), isReached) - moves.begin();
    // Past the last lock, one step back is the last piece itself.
    const bool pastTheLast = game().stats().pieces == std::ssize(moves);
    const auto target = (pastTheLast ? next : next - 1) + pieces;
    if (target >= std::ssize(moves))
        seek(end());
    else if (const auto index = std::max<std::ptrdiff_t>(target, 0); !moves.empty())
        jumpTo(moves[index].start, moves[index].start.at);
}

void ReplayPlayer::jumpTo(Timeline::Cursor first, Time time)
{
    m_now = std::clamp(time, timeline().start(), end());
    for (Track& track : m_boards) {
        track.cursor = &track == &m_boards.front() ? first : track.timeline.cursorAt(m_now);
        track.game = track.timeline.gameAt(track.cursor);
    }
    emit stepped();
}

void ReplayPlayer::advance(std::chrono::nanoseconds elapsed)
{
    const Time time =
        now() + std::chrono::round<Time>(std::chrono::duration<double>(elapsed) * m_rate);
    m_now = std::min(time, end());
    for (Seat seat = 0; seat < seatCount(); ++seat) {
        Track& track = m_boards[seat];
        const Timeline::Cursor to = track.timeline.cursorAt(time);
        Events events;
        track.timeline.play(track.game, std::exchange(track.cursor, to), to, &events);
        for (const Event& event : events)
            emit happened(seat, event);
    }
    emit stepped();
    if (time >= end())
        setPlaying(false);
}

Time ReplayPlayer::end() const
{
    return std::ranges::max_element(m_boards, {},
                                    [](const Track& track) { return track.timeline.end(); })
        ->timeline.end();
}

Recording ReplayPlayer::soFar(Seat seat) const
{
    const Track& track = m_boards[seat];
    return cutShort(track.timeline.recording(), track.cursor.inputs, track.cursor.at);
}

KeySet ReplayPlayer::litKeys(Seat seat) const
{
    constexpr Millis afterglow{70};
    const Track& track = m_boards[seat];
    const std::vector<Input>& inputs = track.timeline.recording().inputs;
    KeySet keys = track.game.state().held;
    for (std::size_t i = track.cursor.inputs;
         i > 0 && track.cursor.at - inputs[i - 1].at < afterglow; --i) {
        if (inputs[i - 1].kind == InputKind::Press)
            keys.add(allKeys[inputs[i - 1].value]);
    }
    return keys;
}

} // namespace luofang
