#pragma once

// Ways to hear the game's sound without a device, and to measure it.

#include "core/store/settings.h"
#include "ui/audio/sound_worker.h"

#include <ebur128.h>

#include <complex>
#include <numbers>

namespace luofang::test {

using Frames = std::vector<Frame>;

inline Frames rendered(Mixer& mixer, double seconds)
{
    Frames frames(static_cast<std::size_t>(seconds * sampleRate));
    mixer.render(frames);
    return frames;
}

inline Frames effect(Cue cue, int volume = SoundSettings().effectsVolume,
                     const SoundClips& clips = {})
{
    EffectMixer mixer;
    mixer.setVolume(volume);
    mixer.setClips(clips);
    rendered(mixer, 0.008);
    mixer.play(cue, tuneAt(0).key);
    return rendered(mixer, 3);
}

inline Frames wholeTune(int tune, MusicMood mood, int volume = SoundSettings().musicVolume)
{
    MusicMixer mixer(tune);
    mixer.setVolume(volume);
    mixer.setMood(mood);
    Frames frames;
    frames.reserve(std::size_t{240} * sampleRate);
    while (mixer.turn() == tune) {
        const Frames more = rendered(mixer, 0.1);
        frames.insert(frames.end(), more.begin(), more.end());
    }
    return frames;
}

inline int peakOf(std::span<const Frame> frames)
{
    int peak = 0;
    for (const Frame frame : frames)
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    return peak;
}

/// The amplitude of one frequency in the left channel.
inline double strengthAt(double hertz, std::span<const Frame> frames)
{
    std::complex<double> sum;
    for (std::size_t i = 0; i < frames.size(); ++i)
        sum +=
            std::polar(1.0, 2 * std::numbers::pi * hertz * i / sampleRate) * double(frames[i].left);
    return 2 * std::abs(sum) / static_cast<double>(frames.size());
}

/// A meter after EBU R 128.
class LoudnessMeter {
public:
    LoudnessMeter() = default;
    ~LoudnessMeter() { ebur128_destroy(&m_state); }
    Q_DISABLE_COPY_MOVE(LoudnessMeter)

    void add(std::span<const Frame> frames)
    {
        ebur128_add_frames_short(m_state, &frames.front().left, frames.size());
    }
    /// In LUFS: over the last `milliseconds`, or else integrated over all.
    [[nodiscard]] double loudness(unsigned long milliseconds = 0) const
    {
        double loudness = 0;
        if (milliseconds > 0)
            ebur128_loudness_window(m_state, milliseconds, &loudness);
        else
            ebur128_loudness_global(m_state, &loudness);
        return loudness;
    }

private:
    ebur128_state* m_state = ebur128_init(2, sampleRate, EBUR128_MODE_I);
};

inline double loudnessOf(const Frames& frames)
{
    LoudnessMeter meter;
    meter.add(frames);
    return meter.loudness();
}

/// Of the loudest 50 ms, since many effects are far shorter than a meter's usual 400.
inline double burstLoudnessOf(std::span<const Frame> frames)
{
    constexpr std::size_t step = sampleRate / 100;
    LoudnessMeter meter;
    double loudest = -100;
    for (; frames.size() >= step; frames = frames.subspan(step)) {
        meter.add(frames.first(step));
        loudest = std::max(loudest, meter.loudness(50));
    }
    return loudest;
}

/// Stands in for the sound system, and keeps what each of the two streams played.
struct FakeDevice {
    int streams = 0;
    int room = 480;
    Frames effects;
    Frames music;

    struct Stream : Speaker {
        FakeDevice& device;
        Frames& played;

        Stream(FakeDevice& fake, Frames& frames) : device(fake), played(frames)
        {
            ++device.streams;
        }
        ~Stream() override { --device.streams; }
        [[nodiscard]] int room() const override { return device.room; }
        [[nodiscard]] bool hasFailed() const override { return false; }
        void write(std::span<const Frame> frames) override
        {
            played.insert(played.end(), frames.begin(), frames.end());
        }
    };

    SoundOutlet::SpeakerSource source()
    {
        return [this](std::chrono::milliseconds buffer) {
            return std::make_unique<Stream>(*this, buffer.count() > 100 ? music : effects);
        };
    }
};

} // namespace luofang::test
