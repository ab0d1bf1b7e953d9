#pragma once

#include "ensemble.h"
#include "mixer.h"
#include "sound.h"

#include <memory>

namespace luofang {

/// Recordings that replace effects, by `Sound`. Null where ours stays.
using SoundClips = std::array<std::shared_ptr<const std::vector<Frame>>, soundCount>;

/// The stream of the effects.
class EffectMixer final : public Mixer {
public:
    /// From 0 to 100.
    void setVolume(int volume);
    void setClips(const SoundClips& clips) { m_clips = clips; }
    /// Plays on the scale that starts at the pitch `key`. An effect that has only just started is
    /// not started again.
    void play(Cue cue, int key);
    void stall() override;
    [[nodiscard]] bool isSilent() const override
    {
        return m_ensemble.isSilent() && m_playing.empty();
    }

private:
    struct Playing {
        SoundClips::value_type clip;
        float pan = 0;
        double speed = 1;
        double position = 0;

        [[nodiscard]] bool isOver() const
        {
            return position + 1 >= static_cast<double>(clip->size());
        }
        void addTo(StereoBlock& sum);
    };

    void fill(StereoBlock& block) override;

    Ensemble m_ensemble{{.seconds = 1.1F, .wetness = 0.2F, .faintest = 2.5e-4F}};
    SoundClips m_clips;
    std::vector<Playing> m_playing;
    std::array<float, soundCount> m_resting{}; ///< seconds until each effect may start again
};

} // namespace luofang
