#pragma once

#include "appraisal.h"

namespace luofang {

/// How far a flaw can be shown on the board.
enum class Proof : std::uint8_t {
    Taste,   ///< good players may differ, whatever the engine says
    Visible, ///< plain to see, and as bad as the engine says
    Waste,   ///< a sure thing thrown away, which an engine makes up for more easily than a person
};

/// Something that a move does worse than another one.
struct Finding {
    Reason reason;
    Proof proof = Proof::Taste;
    const Line* better = nullptr; ///< one of the appraisal's
};

/// All that is true of the move, the plainest first; the last is always a matter of taste. What the
/// player went on to do, in `own`, only ever takes a finding away or weakens its proof.
std::vector<Finding> findFlaws(const Situation& situation, const Appraisal& appraisal,
                               std::span<const Step> own);

} // namespace luofang
