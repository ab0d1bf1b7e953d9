#include "effects.h"

#include "core/game/event.h"

#include <algorithm>
#include <numeric>

namespace luofang {
namespace {

/// `like`, on each of these steps of the scale in turn, `gap` seconds apart, from left to right.
/// Its pitch moves the scale.
Notes run(const Note& like, const std::vector<int>& steps, float gap)
{
    Notes notes;
    for (const int step : steps) {
        const auto index = static_cast<float>(notes.size());
        Note& note = notes.emplace_back(like);
        note.pitch += static_cast<float>(pentatonic(step));
        note.pan += 0.8F * ((index + 0.5F) / static_cast<float>(steps.size()) - 0.5F);
        note.delay += gap * index;
    }
    return notes;
}

/// A sweep across the strings, from one step up to another.
Notes sweep(const Note& like, int from, int to, float gap)
{
    std::vector<int> steps(to - from + 1);
    std::iota(steps.begin(), steps.end(), from);
    return run(like, steps, gap);
}

/// One note again and again, growing to its full level.
Notes roll(const Note& like, int strokes, float gap)
{
    Notes notes(strokes, like);
    for (int i = 0; i < strokes; ++i) {
        notes[i].delay += gap * static_cast<float>(i);
        notes[i].level *= 0.5F + 0.5F * static_cast<float>(i + 1) / static_cast<float>(strokes);
    }
    return notes;
}

Notes together(std::initializer_list<Notes> parts)
{
    Notes notes;
    for (const Notes& part : parts)
        notes.insert(notes.end(), part.begin(), part.end());
    return notes;
}

/// A stroke that travels across the paper from one side to the other, and rises by an interval.
Notes brushStroke(float pitch, float rise, float level, float seconds)
{
    const Note half{.timbre = Timbre::Brush,
                    .pitch = pitch,
                    .level = level,
                    .hold = seconds,
                    .bend = -rise,
                    .pan = -0.5F,
                    .room = 0.4F};
    Note rest = half;
    rest.delay = seconds / 3;
    rest.pitch += rise / 3;
    rest.pan = 0.5F;
    return {half, rest};
}

/// Pitches are intervals from the first note of the scale.
Notes scoreOf(Sound sound, int count)
{
    using enum Timbre;
    const float weight = static_cast<float>(std::clamp(count, 1, 6));
    switch (sound) {
    case Sound::Shift: return {{.timbre = Woodblock, .pitch = 24, .level = 0.31F, .room = 0}};
    case Sound::TurnDirection:
        return {{.timbre = Woodblock,
                 .pitch = 16,
                 .level = 0.4F,
                 .bend = -2,
                 .bendTime = 0.03F,
                 .room = 0},
                {.timbre = Clapper, .pitch = 31, .level = 0.14F, .delay = 0.018F, .room = 0}};
    case Sound::Hold:
        return together(
            {brushStroke(36, -7, 0.07F, 0.1F),
             run({.timbre = Pipa, .pitch = 0, .level = 0.18F, .hold = 0.1F}, {5, 3}, 0.05F)});
    case Sound::SoftDrop:
        return {
            {.timbre = Woodblock, .pitch = 7, .level = 0.28F, .room = 0},
            {.timbre = Brush, .pitch = 30, .level = 0.12F, .hold = 0.04F, .bend = 5, .room = 0}};
    case Sound::Lock: return {{.timbre = Seal, .pitch = -5, .level = 0.42F, .room = 0}};
    case Sound::HardDrop:
        return {
            {.timbre = Seal, .pitch = -17, .level = 0.4F, .bend = 5, .bendTime = 0.04F, .room = 0},
            {.timbre = Clapper, .pitch = 19, .level = 0.26F, .delay = 0.006F, .room = 0}};
    case Sound::Clear:
        return together({brushStroke(34, 9, 0.09F + 0.015F * weight, 0.18F + 0.04F * weight),
                         sweep({.pitch = 0, .level = 0.17F, .hold = 0.9F}, 5,
                               5 + std::clamp(count, 1, 3), 0.055F)});
    case Sound::Quad:
        // A broad stroke and a sweep of all the strings, and then the seal comes down.
        return together(
            {brushStroke(26, 16, 0.2F, 0.4F),
             sweep({.pitch = 0, .level = 0.13F, .hold = 0.7F}, -2, 9, 0.016F),
             run({.pitch = 0, .level = 0.22F, .delay = 0.22F, .hold = 1.6F, .vibrato = 0.2F},
                 {0, 5, 8, 10}, 0.006F),
             {{.timbre = Drum, .pitch = -17, .level = 0.2F, .bend = 3, .bendTime = 0.08F},
              {.timbre = Drum,
               .pitch = -24,
               .level = 0.3F,
               .delay = 0.22F,
               .bend = 4,
               .bendTime = 0.08F},
              {.timbre = Seal, .pitch = -5, .level = 0.2F, .delay = 0.22F}}});
    case Sound::Spin:
        // A string pressed up by a fifth, which then rings round from ear to ear.
        return together(
            {{{.timbre = Pipa,
               .pitch = 19,
               .level = 0.36F,
               .hold = 0.7F,
               .bend = -7,
               .bendTime = 0.17F,
               .vibrato = 0.5F,
               .pan = -0.3F}},
             run({.timbre = Harmonic, .pitch = 0, .level = 0.13F, .delay = 0.15F, .hold = 0.9F},
                 {10, 13, 11, 13}, 0.07F)});
    case Sound::PerfectClear:
        return together(
            {brushStroke(24, 22, 0.16F, 0.7F),
             sweep({.pitch = 0, .level = 0.14F, .hold = 1.2F}, -5, 12, 0.03F),
             run({.pitch = 0, .level = 0.17F, .delay = 0.6F, .hold = 3, .vibrato = 0.15F},
                 {-5, 0, 3, 7, 10}, 0.012F),
             run({.timbre = SmallGong, .pitch = 0, .level = 0.17F, .delay = 0.85F},
                 {8, 9, 10, 12, 13, 15}, 0.12F),
             {{.timbre = Drum, .pitch = -17, .level = 0.26F, .bend = 3, .bendTime = 0.08F},
              {.timbre = LargeGong,
               .pitch = -12,
               .level = 0.3F,
               .delay = 0.6F,
               .hold = 4,
               .bend = 1,
               .bendTime = 0.5F}}});
    case Sound::Combo:
        return {{.timbre = SmallGong,
                 .pitch = static_cast<float>(pentatonic(5 + riseOfCombo(count))),
                 .level = 0.34F,
                 .delay = 0.01F,
                 .pan = 0.3F}};
    case Sound::BackToBack:
        // The opera's small gong, whose pitch leaps up, twice.
        return run({.timbre = SmallGong,
                    .pitch = 0,
                    .level = 0.28F,
                    .delay = 0.36F,
                    .bend = -3,
                    .bendTime = 0.11F},
                   {8, 10}, 0.15F);
    case Sound::LevelUp:
        return together(
            {run({.timbre = Pipa, .pitch = 0, .level = 0.26F, .hold = 0.2F}, {3, 4, 5, 7}, 0.08F),
             roll({.timbre = Pipa, .pitch = 19, .level = 0.26F, .delay = 0.32F, .hold = 0.07F}, 6,
                  0.06F),
             {{.timbre = Harmonic, .pitch = 24, .level = 0.22F, .delay = 0.68F, .hold = 2}}});
    case Sound::Attack:
        // A strum, and ink that flies off.
        return together(
            {run({.timbre = Pipa, .pitch = 0, .level = 0.15F + 0.015F * weight, .hold = 0.16F},
                 {-2, 1, 3, 6}, 0.008F),
             brushStroke(24, 24, 0.14F + 0.02F * weight, 0.3F)});
    case Sound::GarbageWarning:
        // Ink that flies in, and a clap for every two rows.
        return together({brushStroke(44, -22, 0.12F, 0.22F),
                         roll({.timbre = Clapper, .pitch = 14, .level = 0.36F},
                              2 + static_cast<int>(weight) / 2, 0.075F),
                         {{.timbre = Qin,
                           .pitch = -3,
                           .level = 0.28F,
                           .delay = 0.1F,
                           .hold = 0.5F,
                           .bend = 5}}});
    case Sound::GarbageRise:
        return {{.timbre = Drum, .pitch = -12, .level = 0.46F, .bend = -5, .bendTime = 0.14F},
                {.timbre = Brush, .pitch = 12, .level = 0.14F, .hold = 0.2F, .bend = -7}};
    case Sound::Danger:
        return together(
            {roll({.timbre = Drum, .pitch = -12, .level = 0.34F, .bend = 2, .bendTime = 0.06F}, 4,
                  0.075F),
             {{.timbre = LargeGong,
               .pitch = -3,
               .level = 0.24F,
               .delay = 0.3F,
               .hold = 1.8F,
               .bend = 2.5F,
               .bendTime = 0.45F}}});
    case Sound::Pause:
        return run({.timbre = Harmonic, .pitch = 0, .level = 0.16F, .hold = 0.25F, .room = 0},
                   {8, 5}, 0.09F);
    case Sound::Resume:
        return run({.timbre = Harmonic, .pitch = 0, .level = 0.16F, .hold = 0.4F}, {5, 8}, 0.07F);
    case Sound::GameOver:
        return together(
            {run({.timbre = Qin, .pitch = 0, .level = 0.3F, .hold = 0.5F}, {4, 2, 1}, 0.24F),
             {{.timbre = Qin,
               .pitch = -3,
               .level = 0.32F,
               .delay = 0.8F,
               .hold = 3,
               .bend = 3,
               .bendTime = 0.4F,
               .vibrato = 0.25F},
              {.timbre = LargeGong,
               .pitch = -15,
               .level = 0.18F,
               .delay = 0.8F,
               .hold = 3.5F,
               .bend = 1,
               .bendTime = 0.8F}}});
    case Sound::Countdown: return {{.timbre = Woodblock, .pitch = 12, .level = 0.6F}};
    case Sound::Go:
        return {{.timbre = SmallGong, .pitch = 19, .level = 0.3F, .bend = -2, .bendTime = 0.1F},
                {.timbre = Drum, .pitch = -12, .level = 0.24F}};
    case Sound::Hint:
        return run({.timbre = Harmonic, .pitch = 0, .level = 0.16F, .hold = 0.9F}, {9, 11}, 0.09F);
    case Sound::Success:
        return together(
            {run({.pitch = 0, .level = 0.25F, .hold = 0.6F}, {3, 4, 5, 7, 6}, 0.1F),
             run({.pitch = 0, .level = 0.17F, .delay = 0.56F, .hold = 2.4F, .vibrato = 0.15F},
                 {-5, 0, 3, 7, 10}, 0.02F),
             {{.timbre = SmallGong, .pitch = 24, .level = 0.14F, .delay = 0.64F}}});
    case Sound::Failure:
        return {{.timbre = Qin, .pitch = 2, .level = 0.28F, .hold = 0.14F},
                {.timbre = Qin,
                 .pitch = -3,
                 .level = 0.3F,
                 .delay = 0.15F,
                 .hold = 0.6F,
                 .bend = 3,
                 .bendTime = 0.25F}};
    }
    return {};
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
    if (clear.backToBack)
        cues.push_back({Sound::BackToBack});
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
    case EventKind::GarbageQueued: return {{Sound::GarbageWarning, event.rows}};
    case EventKind::GarbageRose: return {{Sound::GarbageRise}};
    case EventKind::Emptied: return {{Sound::Failure}};
    case EventKind::Spawned:
    case EventKind::Fell:
    case EventKind::Ended: break;
    }
    return {};
}

Notes notesFor(Cue cue, int key)
{
    Notes notes = scoreOf(cue.sound, cue.count);
    for (Note& note : notes) {
        note.pitch += static_cast<float>(key);
        note.pan += cue.pan;
    }
    return notes;
}

int riseOfCombo(int length)
{
    return std::clamp(length, 1, 12) - 1;
}

} // namespace luofang
