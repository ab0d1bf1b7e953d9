#include "timeline.h"

namespace luofang {
namespace {

// A seek plays at most this much from the snapshot before it.
constexpr std::size_t inputsPerSnapshot = 512;
constexpr Time timePerSnapshot = std::chrono::seconds{30};

} // namespace

Timeline::Timeline(Recording recording) : m_recording(std::move(recording))
{
    Events events;
    Game game(m_recording.setup, &events);
    std::size_t applied = 0;
    Cursor turnStart;

    const auto takeNotes = [&] {
        for (const Event& event : events) {
            if (event.kind == EventKind::Spawned || event.kind == EventKind::GarbageRose)
                turnStart = {event.at, applied};
            else if (event.kind == EventKind::Locked)
                m_moves.push_back({turnStart, event});
        }
        events.clear();
        if (m_snapshots.empty() ||
            applied - m_snapshots.back().cursor.inputs >= inputsPerSnapshot ||
            game.now() - m_snapshots.back().cursor.at >= timePerSnapshot)
            m_snapshots.push_back({{game.now(), applied}, game});
    };
    const auto advanceTo = [&](Time time) {
        while (game.now() < time && !game.isOver()) {
            game.advanceTo(std::min(time, game.now() + timePerSnapshot), &events);
            takeNotes();
        }
    };

    takeNotes();
    for (const Input& input : m_recording.inputs) {
        advanceTo(input.at);
        game.apply(input, &events);
        ++applied;
        takeNotes();
    }
    advanceTo(end());
}

Timeline::Cursor Timeline::cursorAt(Time time) const
{
    time = std::clamp(time, start(), end());
    const std::vector<Input>& inputs = m_recording.inputs;
    const auto later = std::partition_point(inputs.begin(), inputs.end(),
                                            [&](const Input& input) { return input.at <= time; });
    return {time, static_cast<std::size_t>(later - inputs.begin())};
}

Game Timeline::gameAt(Cursor cursor) const
{
    const auto later =
        std::partition_point(m_snapshots.begin() + 1, m_snapshots.end(), [&](const Snapshot& s) {
            return s.cursor.at <= cursor.at && s.cursor.inputs <= cursor.inputs;
        });
    const Snapshot& snapshot = *(later - 1);
    Game game = snapshot.game;
    play(game, snapshot.cursor, cursor);
    return game;
}

void Timeline::play(Game& game, Cursor from, Cursor to, Events* events) const
{
    for (std::size_t i = from.inputs; i < to.inputs; ++i)
        game.apply(m_recording.inputs[i], events);
    game.advanceTo(to.at, events);
}

} // namespace luofang
