#include "targeting.h"

namespace luofang {

std::vector<Seat> targetsOf(const Game& sender, Seat from, const std::vector<Seat>& rivals)
{
    const Targeting targeting = sender.rules().targeting;
    if (rivals.size() <= 1 || targeting == Targeting::Everyone)
        return rivals;
    if (targeting == Targeting::Next) {
        const auto next = std::ranges::upper_bound(rivals, from);
        return {next != rivals.end() ? *next : rivals.front()};
    }
    const std::optional<Seat> attacker = sender.state().lastAttacker;
    if (targeting == Targeting::Revenge && attacker && std::ranges::count(rivals, *attacker) > 0)
        return {*attacker};

    // It follows from the sender's game alone, so a saved match goes on as it would have.
    Random random(Random(sender.setup().seed).next() +
                  std::uint64_t{mostSeats} * sender.stats().pieces + from);
    return {rivals[random.below(static_cast<int>(rivals.size()))]};
}

std::vector<Attack> attacksOn(const Game& receiver, Seat from, int rows)
{
    const GarbageRules& rules = receiver.rules().garbage;
    const int width = receiver.board().width();
    Random random = receiver.state().holeRandom;
    Attack attack{
        .from = from, .hole = random.below(width), .delay = std::chrono::ceil<Millis>(rules.delay)};

    std::vector<Attack> attacks;
    for (int row = 0; row < std::min(rows, Attack::mostRows); ++row) {
        if (row > 0 && random.below(100) < rules.messiness) {
            attacks.push_back(attack);
            attack.rows = 0;
            attack.hole = (attack.hole + 1 + random.below(width - 1)) % width;
        }
        ++attack.rows;
    }
    if (attack.rows > 0)
        attacks.push_back(attack);
    return attacks;
}

} // namespace luofang
