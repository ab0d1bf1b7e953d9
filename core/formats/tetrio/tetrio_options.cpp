#include "tetrio_options.h"

namespace luofang::tetrio {

bool Options::areLeague() const
{
    constexpr AttackOptions leagueAttack{.enabled = true,
                                         .charging = true,
                                         .chargeBase = 3,
                                         .allClearRows = 5,
                                         .allClearGain = 1,
                                         .allClearAdds = false,
                                         .specialBonus = true,
                                         .increase = 0.008,
                                         .margin = 10800};
    constexpr GarbageOptions leagueGarbage{.openerPhase = 14};
    constexpr ForeignSpins leagueSpins{Spin::Full, Spin::Mini, Spin::Mini};
    return version >= 19 && era == Era::Current && attack == leagueAttack &&
           garbage == leagueGarbage && spins == leagueSpins && width == 10 && height == 20 &&
           bag == BagType::Seven && kicks == ForeignKicks::SrsPlus && hasHalfTurns && hasHold &&
           !infiniteHold && clutch && noLockOut;
}

} // namespace luofang::tetrio
