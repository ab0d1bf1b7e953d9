#pragma once

#include "core/formats/replay_file.h"

namespace luofang::test {

/// A short game to store: some hard drops, each worth points, at an even pace.
struct SampleGame {
    Setup setup;
    int pieces = 3; ///< up to about 20 fit in a modern well
    Millis pace{500};
    std::optional<Outcome> outcome = Outcome::ToppedOut; ///< none: unfinished
    bool assisted = false;
    QString name = QStringLiteral("Ada");
    std::optional<QString> opponent;
    QDateTime playedAt = QDateTime::fromSecsSinceEpoch(1'750'000'000);

    [[nodiscard]] Replay replay() const;
};

} // namespace luofang::test
