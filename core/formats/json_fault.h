#pragma once

#include <QString>

#include <optional>

namespace luofang {

/// A slip in JSON that someone typed.
struct JsonFault {
    qsizetype line = 0; ///< from 1
    QString cause;      ///< shows the character and gives its column
};

/// Finds the first slip in a text that Qt has refused. Qt tells only which token it was trying to
/// read, so that a comment or a full-width comma becomes an "illegal number".
std::optional<JsonFault> findJsonFault(QStringView text);

} // namespace luofang
