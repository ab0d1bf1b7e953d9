#include "attack.h"

namespace luofang {
namespace {

/// The clear's own rows, in hundredths.
std::int64_t hundredthsOf(const AttackRules& rules, const Clear& clear)
{
    const std::array tables{&rules.lines, &rules.miniSpin, &rules.fullSpin};
    std::int64_t rows = (*tables[indexOf(clear.spin)])[std::min(clear.lines, 4)];
    if (clear.backToBack)
        rows += rules.backToBack;
    if (!rules.combo.empty())
        rows += rules.combo[std::min<std::size_t>(clear.combo, rules.combo.size() - 1)];
    const std::int64_t floor =
        std::ranges::count_if(rules.comboFloors, [&](int combo) { return clear.combo >= combo; });
    return std::max(rows * (100 + std::int64_t{rules.comboPercent} * clear.combo), 100 * floor);
}

Packets packetsOf(const AttackRules& rules, const Clear& clear, const FightState& fight)
{
    // In ten-thousandths.
    const std::int64_t grownSeconds =
        rules.growthPerMinute > 0
            ? std::max<std::int64_t>(0, (fight.at - rules.growsFrom) / std::chrono::seconds{1})
            : 0;
    const std::int64_t factor =
        std::min<std::int64_t>(10'000 + grownSeconds * rules.growthPerMinute * 100 / 60, 1'000'000);
    const auto grown = [&](std::int64_t hundredths) {
        return static_cast<int>(std::min<std::int64_t>(hundredths * factor / 1'000'000, 10'000));
    };

    const int perfect = clear.perfect ? grown(100LL * rules.perfectClear) : 0;
    int own = 0;
    if (!clear.perfect || rules.perfectClearAdds) {
        own = grown(hundredthsOf(rules, clear));
        own += clear.isDifficult() && fight.garbageCleared > 0 ? rules.garbageBonus : 0;
    }
    const int surge = grown(100LL * surgeOf(rules, clear.brokenChain));
    const int third = (surge + 1) / 3;
    return {third, third, surge - 2 * third, own, perfect};
}

} // namespace

Exchange exchangeOf(const Rules& rules, const Clear& clear, const FightState& fight)
{
    const GarbageRules& garbage = rules.garbage;
    Exchange exchange;
    if (clear.lines > 0) {
        exchange.packets = packetsOf(rules.attack, clear, fight);
        for (int& rows : exchange.packets) {
            const int waiting = garbage.cancels ? fight.waiting - exchange.cancelled : 0;
            const bool isOpener =
                fight.pieces < garbage.openerPieces && waiting >= fight.sent + exchange.sent;
            exchange.attack += rows;
            exchange.cancelled += std::min(waiting, isOpener ? 2 * rows : rows);
            rows = std::max(0, rows - waiting);
            exchange.sent += rows;
        }
    }
    if (clear.lines == 0 || garbage.risesAfterClears)
        exchange.rising = std::clamp(fight.ripe - exchange.cancelled, 0, garbage.riseLimit);
    return exchange;
}

int surgeOf(const AttackRules& rules, int chain)
{
    return rules.surgeFrom > 0 && chain >= rules.surgeFrom
               ? rules.surgeRows + chain - rules.surgeFrom
               : 0;
}

} // namespace luofang
