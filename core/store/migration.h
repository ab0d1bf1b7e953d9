#pragma once

// How a stored file of an earlier version becomes one of today's.

#include "core/base/result.h"

#include <functional>
#include <vector>

namespace luofang {

/// One step of a format's history: it brings content of the version before to `version`.
template <class Content>
struct Migration {
    int version = 0;
    std::function<void(Content&)> apply;
};

/// By rising version.
template <class Content>
using Migrations = std::vector<Migration<Content>>;

/// Takes the steps that lie beyond `version`. The caller makes them one transaction, and calls
/// `keepOldVersion` before it commits.
template <class Content>
void migrate(Content& content, int version, const Migrations<Content>& steps)
{
    for (const Migration<Content>& step : steps) {
        if (step.version > version)
            step.apply(content);
    }
}

/// Copies a file to `NAME.version-N`, whole or not at all.
Status keepOldVersion(const QString& path, int version);

} // namespace luofang
