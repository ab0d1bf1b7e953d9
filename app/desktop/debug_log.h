#pragma once

class QObject;

namespace luofang {

/// While `owner` lives, writes every running game's boards to standard error after each step.
void logBoards(const QObject& owner);

} // namespace luofang
