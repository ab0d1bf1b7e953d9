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

/// Whole rows from hundredths, with what time has added to them.
int grownRows(const AttackRules& rules, std::int64_t hundredths, Time at)
{
    constexpr std::int64_t mostRows = 10'000;
    if (rules.growthPerMinute <= 0 || at <= rules.growsFrom)
        return static_cast<int>(std::min(hundredths / 100, mostRows));
    const std::int64_t seconds = (at - rules.growsFrom) / std::chrono::seconds{1};
    // In ten-thousandths.
    const std::int64_t factor =
        std::min<std::int64_t>(10'000 + seconds * rules.growthPerMinute * 100 / 60, 1'000'000);
    return static_cast<int>(std::min(hundredths * factor / 1'000'000, mostRows));
}

Packets packetsOf(const AttackRules& rules, const Clear& clear, const FightState& fight)
{
    const int perfect = clear.perfect ? grownRows(rules, 100LL * rules.perfectClear, fight.at) : 0;
    int own = 0;
    if (!clear.perfect || rules.perfectClearAdds) {
        own = grownRows(rules, hundredthsOf(rules, clear), fight.at);
        own += fight.garbageCleared > 0 && clear.isDifficult() ? rules.garbageBonus : 0;
    }
    const int charged = surgeOf(rules, clear.brokenChain);
    if (charged == 0)
        return {0, 0, 0, own, perfect};
    const int surge = grownRows(rules, 100LL * charged, fight.at);
    const int third = (surge + 1) / 3;
    return {third, third, surge - 2 * third, own, perfect};
}

} // namespace

Exchange exchangeOf(const Rules& rules, const Clear& clear, const FightState& fight)
{
    const GarbageRules& garbage = rules.garbage;
    if (clear.lines == 0)
        return {.rising = std::clamp(fight.ripe, 0, garbage.riseLimit)};

    Exchange exchange{.packets = packetsOf(rules.attack, clear, fight)};
    for (int& rows : exchange.packets) {
        // Most are empty, and the search comes here for every clear that it tries.
        if (rows == 0)
            continue;
        const int waiting = garbage.cancels ? fight.waiting - exchange.cancelled : 0;
        const bool isOpener =
            fight.pieces < garbage.openerPieces && waiting >= fight.sent + exchange.sent;
        exchange.attack += rows;
        exchange.cancelled += std::min(waiting, isOpener ? 2 * rows : rows);
        rows = std::max(0, rows - waiting);
        exchange.sent += rows;
    }
    if (garbage.risesAfterClears)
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
