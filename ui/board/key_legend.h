#pragma once

#include "core/game/setup.h"
#include "core/store/settings.h"
#include "legend_panel.h"

namespace luofang {

/// The player's keys for solo play, with the arrows turned if the well is.
Bindings soloBindings(const Settings& settings);

/// Those of the actions that work in a game of this setup, each with up to `keysEach` of its keys.
/// Rules with fewer moves leave room, which goes to every key of a lone turn, to Restart and to
/// Leave.
QList<LegendPanel::Entry> legendOf(const Settings& settings, const Setup& setup,
                                   const QList<Action>& actions, int keysEach = 1);

} // namespace luofang
