#pragma once

// The built-in rule sets and modes, read from resources/.

#include "mode_catalogue.h"

#include <QStringList>

namespace luofang {

/// In the order of the start page; the first is the default.
QStringList ruleSetIds();
/// Nothing for an id that is not among those.
std::optional<Wording> ruleSetWording(const QString& id);
/// The modes that one player can start. `versus` and `practice` are known to `findMode` too.
QStringList modeIds();

/// An id matches in any letter case. The error lists the valid ones.
Result<Rules> findRules(const QString& id);
Result<Mode> findSoloMode(const QString& id);
Result<Mode> findMode(const QString& id);
/// A built-in rule set, or else the rule file at that path.
Result<Rules> findOrLoadRules(const QString& idOrPath);

/// Whether these are a built-in rule set's very rules, and not just its id.
bool isBuiltIn(const Rules& rules);

/// A game under built-in rules and a built-in mode. Both ids must exist.
Setup presetSetup(const QString& rulesId, const QString& modeId, std::uint64_t seed = 0);

/// Today's number for a daily mode, else a random seed.
std::uint64_t freshSeed(const Mode& mode);

} // namespace luofang
