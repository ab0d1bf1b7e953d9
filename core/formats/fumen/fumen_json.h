#pragma once

// Pages as the command line prints and takes them: `{"pages": [...]}`.

#include "fumen.h"

#include <QJsonObject>

namespace luofang {

QJsonObject fumenPageJson(FumenPage page);
QJsonObject fumenJson(const FumenPages& pages);

/// Any field of a page may be left out. A page without `field` has what the one before left it.
Result<FumenPages> fumenFromJson(const QJsonObject& object);

} // namespace luofang
