#pragma once

#include "message.h"
#include "network.h"

#include <QCoreApplication>

namespace luofang::net {

/// What players read of rooms and their troubles, in the window and on the command line alike.
class RoomWords {
    Q_DECLARE_TR_FUNCTIONS(RoomWords)

public:
    static QString remark(const Remark& remark);
    /// Why one is turned away or put out.
    static QString toSelf(Reason reason);
    static QString passwordNeeded();
    static QString otherEdition(const Edition& theirs);
    static QString unknownRules(const QString& cause);
    static QString boardDiffers(const QString& name);
    static QString hostLost();
    static QString hostGarbles();

    static QString cannotReach(const Trouble& trouble, const QString& address);
    static QString cannotListen(const Trouble& trouble, const Endpoint& endpoint);
    static QString cannotScan(const Trouble& trouble);
    static QString missingModule();

    /// For one who gave no name.
    static QString nameless();

private:
    static QString charge(Reason reason);
    static QString confined();
};

} // namespace luofang::net
