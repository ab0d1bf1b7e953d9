#include "tetrio_scorer.h"

#include <algorithm>
#include <cmath>

namespace luofang::tetrio {
namespace {

/// By `Spin` and lines.
using ClearTable = std::array<std::array<int, 5>, 3>;
constexpr ClearTable attackTable{{{0, 0, 1, 2, 4}, {0, 0, 1, 2, 4}, {0, 2, 4, 6, 10}}};
constexpr ClearTable scoreTable{
    {{0, 100, 300, 500, 800}, {100, 200, 400, 800, 1600}, {400, 800, 1200, 1600, 2600}}};

int entryOf(const ClearTable& table, const LockEffect& effect)
{
    return table[indexOf(effect.spin)][std::min(effect.clear.lines, 4)];
}

bool isDifficult(const LockEffect& effect)
{
    return effect.clear.lines >= 4 || effect.spin != Spin::None;
}

/// Rounds down. The ceiling only keeps absurd options from overflowing.
int wholeRows(double rows)
{
    return static_cast<int>(std::min(rows, 1e6));
}

int comboBonus(ComboTable table, int combo)
{
    constexpr std::array classic{0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    constexpr std::array modern{0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4};
    const auto entry = [&](const auto& list) {
        return list[std::min<std::size_t>(combo - 2, list.size() - 1)];
    };
    if (table == ComboTable::None)
        return 0;
    return table == ComboTable::Classic ? entry(classic) : entry(modern);
}

/// Unlike `std::pow`, this gives the same last bit on every system.
double wholePower(double base, int exponent)
{
    double power = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1)
            power *= base;
        base *= base;
    }
    return power;
}

} // namespace

Scorer::Scorer(const Options& options)
    : m_attack(options.attack), m_levels(options.levels), m_gravity(options.gravity),
      m_gravityIncrease(options.gravityIncrease), m_gravityMargin(options.gravityMargin),
      m_multiplier(options.attack.multiplier), m_level(m_levels.enabled ? m_levels.first : 1)
{
    raiseLevel(0);
}

void Scorer::endFrame(int frames)
{
    if (frames > m_gravityMargin)
        m_gravity += m_gravityIncrease / 60;
    if (frames > m_attack.margin)
        m_multiplier += m_attack.increase / 60;
}

void Scorer::raiseLevel(int lines)
{
    if (!m_levels.enabled)
        return;
    const auto needed = [&] {
        return std::max(1, m_levels.isStatic ? m_levels.staticLines
                                             : wholeRows(std::ceil(m_level * m_levels.speed * 5)));
    };
    for (m_levelLines += lines; m_levelLines >= needed(); ++m_level)
        m_levelLines -= needed();
    const double base =
        std::max(1e-9, m_levels.gravityBase - (m_level - 1) * m_levels.gravitySpeed);
    m_gravity = 1.0 / 60 / std::max(1e-12, wholePower(base, m_level - 1));
}

int Scorer::extendChain(const LockEffect& effect)
{
    int gain = isDifficult(effect) ? 1 : 0;
    if (effect.isAllClear) {
        gain = m_attack.allClearAdds ? gain + m_attack.allClearGain
                                     : std::max(gain, m_attack.allClearGain);
    }
    const int before = m_chain;
    m_chain = gain > 0 ? m_chain + gain : 0;
    if (gain > 0 || !m_attack.charging || before <= m_attack.chargeAt)
        return 0;
    return wholeRows((before - m_attack.chargeAt + m_attack.chargeBase) * m_multiplier);
}

std::int64_t Scorer::scoreOf(const LockEffect& effect) const
{
    std::int64_t score = entryOf(scoreTable, effect);
    if (effect.clear.lines > 0 && m_chain > 1)
        score += score / 2;
    if (m_combo > 1)
        score += 50 * (m_combo - 1);
    if (effect.isAllClear)
        score += 3500;
    return score * m_level;
}

// The logarithms are irrational, so their last bit does not decide how an attack rounds.
double Scorer::attackOf(const LockEffect& effect) const
{
    double attack = entryOf(attackTable, effect);
    if (m_chain > 1 && m_attack.chaining) {
        const int links = m_chain - 1;
        const double level = std::log1p(links * 0.8);
        attack += std::floor(1 + level) + (links == 1 ? 0 : (1 + std::fmod(level, 1)) / 3);
    } else if (m_chain > 1) {
        attack += 1;
    }
    if (m_combo > 1 && m_attack.comboTable == ComboTable::Multiplier) {
        attack *= 1 + 0.25 * (m_combo - 1);
        if (m_combo > 2)
            attack = std::max(attack, std::log1p(1.25 * (m_combo - 1)));
    } else if (m_combo > 1) {
        attack += comboBonus(m_attack.comboTable, m_combo);
    }
    return attack * m_multiplier;
}

Scorer::Award Scorer::lock(const LockEffect& effect, Generator& chance)
{
    if (effect.clear.lines == 0) {
        m_combo = 0;
        return {scoreOf(effect), {}};
    }
    raiseLevel(effect.clear.lines);
    ++m_combo;
    const int surge = extendChain(effect);
    m_topCombo = std::max(m_topCombo, m_combo);
    m_topChain = std::max(m_topChain, m_chain);
    if (!m_attack.enabled)
        return {scoreOf(effect), {}};

    const double attack = attackOf(effect);
    int rows = wholeRows(attack);
    if (m_attack.roundsByChance && attack > rows && chance.draw() < attack - rows)
        ++rows;
    if (m_attack.specialBonus && isDifficult(effect) && effect.clear.garbageLines > 0)
        ++rows;
    const int third = (surge + 1) / 3;
    const int allClear = effect.isAllClear ? wholeRows(m_attack.allClearRows * m_multiplier) : 0;
    return {scoreOf(effect), {third, third, surge - 2 * third, rows, allClear}};
}

} // namespace luofang::tetrio
