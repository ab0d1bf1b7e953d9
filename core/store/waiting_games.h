#pragma once

// Games that have ended wait as replay files in one folder, until the history has taken them in.

#include <QStringList>

namespace luofang {

/// A file name that no other game has, and that sorts after those given out before.
QString newWaitingName();

/// The names of the files in the folder, oldest first.
QStringList waitingNames(const QString& folder);

} // namespace luofang
