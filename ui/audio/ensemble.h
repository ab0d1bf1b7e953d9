#pragma once

#include "reverb.h"
#include "voice.h"

namespace luofang {

/// Instruments in a room.
class Ensemble {
public:
    struct Acoustics {
        float seconds;  ///< that the room rings
        float wetness;  ///< the share of the sound that it gives back
        float faintest; ///< the level below which nothing is heard in it
    };

    explicit Ensemble(const Acoustics& acoustics);

    /// Notes that would be too many are left out.
    void play(const Notes& notes);
    void addTo(StereoBlock& sum);
    void stop();
    [[nodiscard]] bool isSilent() const
    {
        return m_waiting.empty() && m_voices.empty() && m_ringsFor <= 0;
    }

private:
    Acoustics m_acoustics;
    Reverb m_reverb;
    Notes m_waiting;
    std::vector<Voice> m_voices;
    std::mt19937 m_seeds;
    float m_ringsFor = 0;
};

/// The gains to the left and to the right of a sound at `pan`. Both are 1 in the middle.
std::array<float, 2> gainsAt(float pan);

} // namespace luofang
