#include "room_words.h"

namespace luofang::net {

QString RoomWords::remark(const Remark& remark)
{
    switch (remark.kind) {
    case Remark::Kind::Said: return tr("%1: %2").arg(remark.name, remark.text);
    case Remark::Kind::Joined: return tr("%1 came in.").arg(remark.name);
    case Remark::Kind::Dropped: return tr("%1 has lost the connection.").arg(remark.name);
    case Remark::Kind::Returned: return tr("%1 is back.").arg(remark.name);
    case Remark::Kind::Hushed: return tr("Not sent, as it came too fast: %1").arg(remark.text);
    case Remark::Kind::Gone: break;
    }
    if (remark.reason == Reason::Removed)
        return tr("The host removed %1.").arg(remark.name);
    const QString cause = charge(remark.reason);
    return cause.isEmpty() ? tr("%1 left.").arg(remark.name)
                           : tr("%1 is out of the room: %2.").arg(remark.name, cause);
}

QString RoomWords::charge(Reason reason)
{
    switch (reason) {
    case Reason::Silence: return tr("the connection stayed down for over 30 seconds");
    case Reason::Nonsense: return tr("a message did not follow the protocol");
    case Reason::Flood: return tr("too much was sent");
    case Reason::Checksum: return tr("the game played out differently on the host (checksum)");
    case Reason::Forbidden: return tr("an input was not a player’s to make");
    case Reason::Ahead: return tr("the game’s clock ran ahead of the host’s");
    case Reason::Behind: return tr("the game’s clock fell far behind the host’s");
    case Reason::IgnoresAttacks: return tr("an attack was never taken in");
    case Reason::TooManyInputs: return tr("there were more keys than anyone can press");
    default: return {};
    }
}

QString RoomWords::toSelf(Reason reason)
{
    switch (reason) {
    case Reason::Left:
    case Reason::Closed: return tr("The host has closed the room.");
    case Reason::Removed: return tr("The host has removed you from the room.");
    case Reason::Version: return tr("The host has another version of Luofang. Both need the same.");
    case Reason::Password: return tr("The password is wrong.");
    case Reason::TooManyTries: return tr("Too many wrong passwords. Try again in a minute.");
    case Reason::Full: return tr("The room is full.");
    default: return tr("You are out of the room: %1.").arg(charge(reason));
    }
}

QString RoomWords::passwordNeeded()
{
    return tr("This room has a password. Ask its host for it.");
}

QString RoomWords::otherEdition(const Edition& theirs)
{
    const Edition ours;
    const bool isNewer =
        std::pair(theirs.protocol, theirs.revision) > std::pair(ours.protocol, ours.revision);
    return (isNewer
                ? tr("The host has a newer version of Luofang (protocol %1, rules revision %2; "
                     "yours are %3 and %4). Update yours.")
                : tr("The host has an older version of Luofang (protocol %1, rules revision %2; "
                     "yours are %3 and %4). Ask them to update."))
        .arg(theirs.protocol)
        .arg(theirs.revision)
        .arg(ours.protocol)
        .arg(ours.revision);
}

QString RoomWords::unknownRules(const QString& cause)
{
    return tr("The room has rules that this version of Luofang cannot play. %1").arg(cause);
}

QString RoomWords::boardDiffers(const QString& name)
{
    return tr("The board of %1 plays out differently here than on the host (checksum). Check that "
              "both have the same version of Luofang.")
        .arg(name);
}

QString RoomWords::hostLost()
{
    return tr("The host has not answered for over 30 seconds. Its room has ended, or the network "
              "is down.");
}

QString RoomWords::hostGarbles()
{
    return tr("The host sent a message that does not follow the protocol.");
}

QString RoomWords::cannotReach(const Trouble& trouble, const QString& address)
{
    switch (trouble.kind) {
    case Trouble::Kind::Refused:
        return tr("No room is open at %1. Check the port, and that the host has opened the room.")
            .arg(address);
    case Trouble::Kind::NoSuchName:
        return tr("The name in %1 is not known. Check its spelling, or use the host’s numeric address.")
            .arg(address);
    case Trouble::Kind::Certificate:
        return tr("No secure connection to %1 could be made: %2. Check the name, and the host’s certificate.")
            .arg(address, trouble.detail);
    case Trouble::Kind::Closed:
    case Trouble::Kind::Excess:
    case Trouble::Kind::NotARoom:
        return tr("Something answers at %1, but not as a Luofang room does. Check the port, and "
                  "whether the address should begin with wss://.")
            .arg(address);
    case Trouble::Kind::Confined: return confined();
    default:
        return tr("%1 does not answer. Check the address, that you are on the same network or VPN, "
                  "and that the host’s firewall lets that TCP port through.")
            .arg(address);
    }
}

QString RoomWords::cannotListen(const Trouble& trouble, const Endpoint& endpoint)
{
    switch (trouble.kind) {
    case Trouble::Kind::PortInUse:
        return tr("Port %1 is in use, perhaps by another room. Close that, or choose another port.")
            .arg(endpoint.port);
    case Trouble::Kind::NotOurAddress:
        return tr("%1 is not one of this computer’s addresses.").arg(endpoint.address);
    case Trouble::Kind::Confined: return confined();
    default:
        return tr("The room cannot listen on port %1: %2.")
            .arg(QString::number(endpoint.port), trouble.detail);
    }
}

QString RoomWords::cannotScan(const Trouble& trouble)
{
    return trouble.kind == Trouble::Kind::Confined
               ? confined()
               : tr("Rooms cannot be heard on UDP port %1: %2. You can still type an address.")
                     .arg(QString::number(usualPort), trouble.detail);
}

QString RoomWords::missingModule()
{
    return tr("Network play needs Luofang’s module “luofang-sockets” and Qt WebSockets, and one of "
              "them is missing. Install Luofang again.");
}

QString RoomWords::nameless()
{
    return tr("Guest");
}

QString RoomWords::confined()
{
    return tr("LUOFANG_NETWORK=loopback is set, so nothing may leave this computer.");
}

} // namespace luofang::net
