#pragma once

#include "core/formats/foreign/foreign_game.h"
#include "jstris_actions.h"

#include <string>

namespace luofang::jstris {

struct ActionScript {
    std::u16string seed;
    bool isSprint = false;
    int softDropSpeed = 0; ///< from 0 to 4
    std::vector<RecordedAction> actions;
};

struct Playback {
    ForeignGame game;                   ///< without attack or score, which a replay does not record
    std::optional<Millis> impossibleAt; ///< the first action that could not happen, which ended it
    int longestWithoutAllClear = 0;     ///< in pieces
};

Playback playActions(const ActionScript& script);

} // namespace luofang::jstris
