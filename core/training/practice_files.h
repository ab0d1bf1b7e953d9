#pragma once

// The formats of the practice board's branches and of its library of positions.

#include "core/store/kept_json.h"
#include "practice_tree.h"

#include <QDateTime>

namespace luofang {

/// A tree as its file has it: of each branch, only the last steps.
struct StoredTree {
    static constexpr qint64 sizeLimit = 32 << 20;
    static constexpr int stepsKept = 200;

    PracticeTree tree; ///< has no branches until it has been read

    void describe(JsonFields& fields);
};

/// The positions that the player has saved, the latest first.
struct PositionLibrary {
    static constexpr qint64 sizeLimit = 16 << 20;
    static constexpr int capacity = 1000;
    static constexpr int noteLimit = 500;

    struct Entry {
        QString id;
        QString note;
        QDateTime savedAt;
        Setup setup;
        PracticeExtras extras;
    };
    std::vector<Entry> entries;

    void describe(JsonFields& fields);
};

} // namespace luofang
