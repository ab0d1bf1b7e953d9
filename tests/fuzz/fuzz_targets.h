#pragma once

#include <QByteArrayList>
#include <QString>

#include <span>

namespace luofang::test {

/// One parser, and what must hold for any input to it.
struct FuzzTarget {
    struct Verdict {
        bool accepted = false;
        QString fault; ///< the promise that was broken, if one was
    };

    const char* name;
    Verdict (*check)(const QByteArray& input);
    /// Sound inputs to start from.
    QByteArrayList (*seeds)();
};

std::span<const FuzzTarget> fuzzTargets();

} // namespace luofang::test
