#pragma once

#include "core/game/setup.h"
#include "settings.h"

namespace luofang {

/// What the player asked to play. Starting again from it deals new pieces, unless it has a seed.
struct GameChoice {
    Rules rules;
    Mode mode;
    std::optional<std::uint64_t> seed;

    /// The start page's choice. Rules or a mode that are gone give way to the defaults.
    static GameChoice of(const Settings& settings);

    [[nodiscard]] int startLevel(const Settings& settings) const;
    /// A new game, with the player's handling and start speed.
    [[nodiscard]] Setup setup(const Settings& settings) const;
};

} // namespace luofang
