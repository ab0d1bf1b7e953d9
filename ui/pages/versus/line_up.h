#pragma once

// Who takes the seats of a match in the window, and what they are called.

#include "core/match/series_controller.h"
#include "core/store/settings.h"

#include <QCoreApplication>

namespace luofang {

class LineUp {
    Q_DECLARE_TR_FUNCTIONS(LineUp)

public:
    static std::vector<Entrant> of(const VersusSettings& choice);
    /// For a saved round. A program is the one in the settings, never one that the replay names.
    static std::vector<Entrant> of(const Replay& round, const VersusSettings& choice);
    /// The rules that the settings name, or else the default ones.
    static Rules rulesOf(const VersusSettings& choice);

    /// In the current language. The first seat's is empty if the player has given none.
    static QString storedName(const std::vector<Entrant>& entrants, Seat seat,
                              const Settings& settings);
    static QString sealOf(const Role& role);
    static QString shownName(const SeriesController& series, Seat seat);
};

} // namespace luofang
