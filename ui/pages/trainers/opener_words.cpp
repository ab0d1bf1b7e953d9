#include "opener_words.h"

#include "ui/text/names.h"

namespace luofang {

QString OpenerWords::reason(const Slip& slip)
{
    const QChar piece(letterOf(slip.piece));
    const QChar other(letterOf(slip.other));
    switch (slip.kind) {
    case Slip::Kind::WrongPlace: break;
    case Slip::Kind::NeededHold:
        return tr("The %1 has no place there. Keep it in hold, and place the %2.")
            .arg(piece, other);
    case Slip::Kind::NotSpun:
        return tr("The %1 must turn into its slot with its last move.").arg(piece);
    case Slip::Kind::SpunEarly:
        return tr("Too early: the rows that the %1 should clear are not full yet.").arg(piece);
    case Slip::Kind::ShutsOut:
        return tr("The right place, but too early: the %1 shuts out the %2.").arg(piece, other);
    case Slip::Kind::WrongOrder:
        return tr("With the %1 there, the pieces in sight no longer fit.").arg(piece);
    case Slip::Kind::BlocksSpin: return tr("The %1 spoils the spin.").arg(piece);
    case Slip::Kind::LosesClear:
        return tr("With the %1 there, the perfect clear is lost.").arg(piece);
    }
    return tr("The %1 belongs elsewhere.").arg(piece);
}

QString OpenerWords::sends(const OpenerYield& yield)
{
    QStringList clears;
    for (const Clear& clear : yield.clears)
        clears.append(clear.perfect ? tr("Perfect clear") : Names::clear(clear));
    if (yield.clearAttack > 0)
        clears.append(tr("Perfect clear"));
    if (clears.empty())
        return tr("It clears no lines by itself.");
    return tr("Sends %n row(s): %1.", nullptr, yield.attack + yield.clearAttack)
        .arg(clears.join(" + "));
}

QString OpenerWords::standing(const OpenerRecord& record)
{
    if (record.attempts == 0)
        return tr("You have not tried it yet.");
    if (record.pace == 0)
        return tr("Built on %1 of %n bag(s).", nullptr, record.attempts).arg(record.successes);
    return tr("Built on %1 of %n bag(s), lately at %2 pieces a second (best %3).", nullptr,
              record.attempts)
        .arg(QString::number(record.successes), Names::decimal(record.pace, 2),
             Names::decimal(record.bestPace, 2));
}

} // namespace luofang
