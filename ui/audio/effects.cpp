#include "effects.h"

#include "core/game/event.h"

namespace luofang {
namespace {

using Notes = std::vector<Note>;

/// `like`, on each of these steps of the scale in turn, `gap` seconds apart, from left to right.
Notes run(Note like, const std::vector<int>& steps, float gap)
{
    Notes notes;
    for (const int step : steps) {
        const float share = (static_cast<float>(notes.size()) + 0.5F) / steps.size();
        like.pitch = pentatonic(step);
        like.pan = 0.6F * (share - 0.5F);
        notes.push_back(like);
        like.delay += gap;
    }
    return notes;
}

Notes with(Notes notes, const Note& note)
{
    notes.push_back(note);
    return notes;
}

std::vector<Cue> cuesForLock(const Clear& clear)
{
    std::vector<Cue> cues{{Sound::Lock}};
    if (clear.spin != Spin::None)
        cues.push_back({Sound::Spin});
    if (clear.perfect)
        cues.push_back({Sound::PerfectClear});
    else if (clear.lines > 0)
        cues.push_back({clear.lines >= 4 ? Sound::Quad : Sound::Clear, clear.lines});
    if (clear.lines > 0 && clear.combo > 0)
        cues.push_back({Sound::Combo, clear.combo});
    return cues;
}

} // namespace

std::vector<Cue> cuesFor(const Event& event)
{
    switch (event.kind) {
    case EventKind::Shifted: return {{Sound::Shift}};
    case EventKind::Turned: return {{Sound::TurnDirection}};
    case EventKind::Held: return {{Sound::Hold}};
    case EventKind::HardDropped: return {{Sound::HardDrop}};
    case EventKind::Locked: return cuesForLock(event.lock.clear);
    case EventKind::LevelChanged: return {{Sound::LevelUp}};
    case EventKind::GarbageQueued: return {{Sound::GarbageWarning}};
    case EventKind::GarbageRose: return {{Sound::GarbageRise}};
    case EventKind::Emptied: return {{Sound::Failure}};
    case EventKind::Spawned:
    case EventKind::Fell:
    case EventKind::Ended: break;
    }
    return {};
}

std::vector<Note> notesFor(Cue cue)
{
    using enum Timbre;
    const auto note = [](Timbre timbre, int step, float level, float length, float bend = 0) {
        return Note{timbre, pentatonic(step), level, length, 0, bend};
    };
    switch (cue.sound) {
    case Sound::Shift: return {note(Wood, 8, 0.07F, 0.035F)};
    case Sound::TurnDirection: return {note(Wood, 6, 0.17F, 0.07F, -2)};
    case Sound::Hold: return run(note(Wood, 0, 0.18F, 0.1F), {3, 5}, 0.045F);
    case Sound::Lock: return {note(Wood, -1, 0.2F, 0.09F)};
    case Sound::HardDrop: return {note(Drum, -7, 0.36F, 0.2F, 7)};
    case Sound::Clear: {
        std::vector<int> steps{3, 5, 7, 8};
        steps.resize(std::clamp(cue.count + 1, 2, 4));
        return run(note(String, 0, 0.26F, 0.8F), steps, 0.04F);
    }
    case Sound::Quad:
        return with(run(note(String, 0, 0.22F, 1.2F), {0, 2, 3, 5, 7, 8, 10}, 0.032F),
                    note(String, -5, 0.24F, 1.4F));
    case Sound::Spin: return run(note(Bell, 0, 0.17F, 0.6F, -3), {8, 11}, 0.06F);
    case Sound::PerfectClear:
        return with(run(note(Bell, 0, 0.16F, 1.6F), {3, 4, 5, 6, 7, 8, 9, 10, 12, 15}, 0.05F),
                    note(String, -5, 0.28F, 2));
    case Sound::Combo: return {note(Bell, 4 + std::clamp(cue.count, 1, 12), 0.2F, 0.55F)};
    case Sound::LevelUp: return run(note(Bell, 0, 0.2F, 0.9F), {5, 6, 8, 10}, 0.09F);
    case Sound::GarbageWarning: return run(note(Wood, 0, 0.22F, 0.12F), {-2, -2}, 0.09F);
    case Sound::GarbageRise: return {note(Drum, -6, 0.34F, 0.3F, -6)};
    case Sound::GameOver: return run(note(String, 0, 0.27F, 1.7F), {4, 2, 1, -1, -6}, 0.19F);
    case Sound::Countdown: return {note(Bell, 3, 0.24F, 0.3F)};
    case Sound::Go: return run(note(Bell, 0, 0.17F, 0.7F), {5, 8}, 0);
    case Sound::Hint: return run(note(Bell, 0, 0.13F, 0.45F), {9, 11}, 0.08F);
    case Sound::Success:
        return with(run(note(String, 0, 0.24F, 1.3F), {2, 3, 5, 8, 10}, 0.085F),
                    note(Bell, 0, 0.16F, 1.4F));
    case Sound::Failure: return run(note(String, 0, 0.27F, 0.6F, 1), {1, -1}, 0.14F);
    }
    return {};
}

} // namespace luofang
