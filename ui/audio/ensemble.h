#pragma once

#include "reverb.h"
#include "voice.h"

namespace luofang {

/// Instruments in a room.
class Ensemble {
public:
    /// The room rings for `seconds`, and gives back this share of the sound.
    Ensemble(float seconds, float wetness);

    /// Notes that would be too many are left out.
    void play(const Notes& notes);
    void addTo(StereoBlock& sum);
    void stop();
    [[nodiscard]] bool isSilent() const
    {
        return m_waiting.empty() && m_voices.empty() && m_ringsFor <= 0;
    }

private:
    float m_seconds;
    float m_wetness;
    Reverb m_reverb;
    Notes m_waiting;
    std::vector<Voice> m_voices;
    std::mt19937 m_seeds;
    float m_ringsFor = 0;
};

/// The gains to the left and to the right of a sound at `pan`. Both are 1 in the middle.
std::array<float, 2> gainsAt(float pan);

} // namespace luofang
