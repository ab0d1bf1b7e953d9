#pragma once

#include "effects.h"
#include "speaker.h"

namespace luofang {

/// Adds up the effects and the tune, never beyond full scale. It has no clock and no thread.
class Mixer {
public:
    /// Volumes run from 0 to 100. At 0 the tune fades out and waits.
    void setVolumes(int effects, int music);
    /// An effect that has only just started is not started again.
    void play(Cue cue);
    void dropEffects();
    void render(std::span<Frame> out);
    [[nodiscard]] bool isSilent() const;
    [[nodiscard]] bool playsTune() const { return m_music.wantedGain > 0; }

private:
    /// Voices under one volume, which glides to where it is set.
    struct Bus {
        std::vector<Voice> voices;
        float gain = 0;
        float wantedGain = 0;

        void start(const std::vector<Note>& notes);
        void addTo(std::span<Sample> out);
    };

    void renderBlock(std::span<Frame> out);

    Bus m_effects;
    Bus m_music;
    std::array<int, soundCount> m_resting{}; ///< frames until each effect may start again
    int m_quaver = 0;
    int m_framesToQuaver = 0;
};

} // namespace luofang
