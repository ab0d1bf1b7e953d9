#pragma once

#include "core/base/result.h"
#include "core/rules/rules.h"

#include <QStringList>

namespace luofang {

/// Reads rows from top to bottom, split by `/` or line ends: `_` or `.` is empty, a piece letter
/// or `X` filled. Letter case, blank lines and spaces around rows do not matter.
Result<Board> parseBoard(const QString& text, const FieldSize& size = {});

/// The rows from top to bottom, without the empty ones above the stack.
QStringList boardRows(const Board& board);

inline constexpr int queueLimit = 100'000;

/// Reads piece letters such as `TSZ`, in any case. Spaces and commas do not matter.
Result<std::vector<PieceType>> parseQueue(const QString& text);
QString queueText(const std::vector<PieceType>& queue);

} // namespace luofang
