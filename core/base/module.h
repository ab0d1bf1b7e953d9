#pragma once

#include <QObject>

namespace luofang {

/// Loads one of our modules for good. Null if it, or a library that it needs, is missing.
QObject* loadModule(const QString& name);

} // namespace luofang
