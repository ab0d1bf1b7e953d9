#pragma once

// The fuzz targets of network play. None opens a socket.

#include "fuzz_targets.h"

namespace luofang::test {

/// One frame, or one announcement.
FuzzTarget::Verdict checkRoomMessage(const QByteArray& input);
QByteArrayList roomMessageSeeds();

/// All that one player says to a host during a round. The other player must not suffer for it.
FuzzTarget::Verdict checkHost(const QByteArray& input);
QByteArrayList hostSeeds();

/// All that a host says to a player. Whatever round comes of it must be fit to show and to store.
FuzzTarget::Verdict checkClient(const QByteArray& input);
QByteArrayList clientSeeds();

} // namespace luofang::test
