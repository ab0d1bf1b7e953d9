// Linked into every test, so that none can touch the player's files or the network, however it is
// started.

#include "tests/support/test_home.h"

#include <memory>

namespace {

/// A test that starts itself again stays in the same home.
const std::unique_ptr<luofang::test::PlayerHome> home = [] {
    const bool isChild = qEnvironmentVariableIsSet("LUOFANG_UNDER_TEST");
    qputenv("LUOFANG_UNDER_TEST", "1");
    qputenv("LUOFANG_NETWORK", "loopback");
    return isChild ? nullptr : std::make_unique<luofang::test::PlayerHome>();
}();

} // namespace
