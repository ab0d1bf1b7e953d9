#include "system_network.h"

#include "core/base/module.h"
#include "room_words.h"

namespace luofang::net {
namespace {

Network* substitute = nullptr;

} // namespace

Result<Network*> systemNetwork()
{
    if (substitute != nullptr)
        return substitute;
    auto* network = qobject_cast<Network*>(loadModule("luofang-sockets"));
    if (network == nullptr)
        return Error{RoomWords::missingModule()};
    if (qEnvironmentVariable("LUOFANG_NETWORK") == u"loopback")
        network->confineToLoopback();
    return network;
}

void substituteNetwork(Network* network)
{
    substitute = network;
}

} // namespace luofang::net
