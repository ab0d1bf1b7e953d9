#pragma once

#include "app/options/arguments.h"
#include "core/store/game_choice.h"

namespace luofang {

/// The desktop program's command line.
struct LaunchOptions {
    Q_DECLARE_TR_FUNCTIONS(LaunchOptions)

public:
    /// Ends the program on `--help`, `--version` or a fault. It needs no display.
    static LaunchOptions parse(const QStringList& words);

    std::optional<GameChoice> game; ///< to start at once
    QString language;
    QStringList documents; ///< see `Documents::open`
    bool debug = false;
};

} // namespace luofang
