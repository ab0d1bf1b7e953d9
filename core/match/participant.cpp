#include "participant.h"

namespace luofang {

std::vector<Input> RecordedPlayer::script(const Recording& soFar) const
{
    const std::vector<Input>& all = m_recording.inputs;
    std::vector<Input> rest(all.begin() + std::min(std::ssize(soFar.inputs), std::ssize(all)),
                            all.end());
    // How the round went then says nothing about this one.
    std::erase_if(rest, [](const Input& input) {
        return input.kind == InputKind::End && Outcome(input.value) != Outcome::ToppedOut;
    });
    rest.push_back(Input::end(m_recording.end, Outcome::Resigned));
    return rest;
}

} // namespace luofang
