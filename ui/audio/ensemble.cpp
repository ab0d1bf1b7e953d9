#include "ensemble.h"

#include <algorithm>
#include <cmath>

namespace luofang {

std::array<float, 2> gainsAt(float pan)
{
    pan = std::clamp(pan, -1.0F, 1.0F);
    return {std::sqrt(1 - pan), std::sqrt(1 + pan)};
}

Ensemble::Ensemble(const Acoustics& acoustics) : m_acoustics(acoustics), m_reverb(acoustics.seconds)
{
}

void Ensemble::play(const Notes& notes)
{
    constexpr std::size_t mostNotes = 160;
    if (m_waiting.size() + m_voices.size() + notes.size() <= mostNotes)
        m_waiting.insert(m_waiting.end(), notes.begin(), notes.end());
}

void Ensemble::addTo(StereoBlock& sum)
{
    for (Note& note : m_waiting) {
        note.delay -= blockSeconds;
        if (note.delay < 0)
            m_voices.emplace_back(note, m_seeds(), m_acoustics.faintest);
    }
    std::erase_if(m_waiting, [](const Note& note) { return note.delay < 0; });

    MonoBlock toWalls{};
    for (Voice& voice : m_voices) {
        const MonoBlock block = voice.next();
        const auto [left, right] = gainsAt(voice.note().pan);
        addScaled(sum.left, block, left);
        addScaled(sum.right, block, right);
        if (voice.note().room > 0) {
            addScaled(toWalls, block, m_acoustics.wetness * voice.note().room);
            m_ringsFor = m_acoustics.seconds;
        }
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.isOver(); });
    if (m_ringsFor > 0) {
        m_reverb.addTo(sum, toWalls);
        m_ringsFor -= blockSeconds;
    }
}

void Ensemble::stop()
{
    m_waiting.clear();
    m_voices.clear();
    if (m_ringsFor > 0)
        m_reverb = Reverb(m_acoustics.seconds);
    m_ringsFor = 0;
}

} // namespace luofang
