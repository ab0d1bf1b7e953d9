#pragma once

// Addresses as people type and paste them.

#include "core/base/result.h"
#include "network.h"

namespace luofang::net {

inline constexpr int longestAddress = 300;

/// A name, an IPv4 or an IPv6 address, with or without a port; or a `ws` or `wss` URL.
Result<QUrl> parseAddress(const QString& typed);
/// The shortest text that gives this URL.
QString addressText(const QUrl& url);

/// A numeric address or `localhost`, a port, or both. Port 0 stands for any that is free.
Result<Endpoint> parseEndpoint(const QString& typed);

} // namespace luofang::net
