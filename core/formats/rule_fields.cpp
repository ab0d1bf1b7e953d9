#include "rule_fields.h"

#include "core/game/setup.h"

#include <cmath>

namespace luofang {
namespace {

constexpr int highestLevel = 9999;
constexpr int mostPoints = 1'000'000;
constexpr int highestScore = 2'000'000'000;
constexpr Time longestDelay = std::chrono::seconds{60};

double inUnits(Time time, Time unit)
{
    return static_cast<double>(time.count()) / static_cast<double>(unit.count());
}

Time fromUnits(double count, Time unit)
{
    return Time{std::llround(count * static_cast<double>(unit.count()))};
}

/// Durations are in frames under frame-based rules, and else in milliseconds.
class RuleFields {
    Q_DECLARE_TR_FUNCTIONS(RuleFields)

public:
    explicit RuleFields(Rules& rules) : m_rules(rules) {}

    void describe(JsonFields& f)
    {
        f.text("id", m_rules.id, 40);
        f.text("name", m_rules.name, 64);
        if (f.isReading() && f.has("frames") && !m_rules.frames)
            m_rules.frames.emplace();
        if (f.isReading() || m_rules.frames)
            section(f, "frames", &RuleFields::frames);

        section(f, "field", &RuleFields::field);
        f.choice("rotation", m_rules.rotation, {"srs", "srs+", "retro", "ars", "classic", "wide"});
        f.choice("randomizer", m_rules.randomizer, {"bag", "uniform", "retro", "history"});
        section(f, "can", &RuleFields::abilities);
        section(f, "spawn", &RuleFields::spawn);
        gravity(f);
        section(f, "softDrop", &RuleFields::softDrop);
        section(f, "lock", &RuleFields::lock);
        section(f, "delays", &RuleFields::delays);
        section(f, "topOut", &RuleFields::topOut);
        section(f, "levels", &RuleFields::levels);
        section(f, "scoring", &RuleFields::scoring);
        section(f, "grades", &RuleFields::grades);
        section(f, "attack", &RuleFields::attack);
        section(f, "garbage", &RuleFields::garbage);
        f.choice("targeting", m_rules.targeting, {"random", "next", "revenge", "everyone"});
        if (f.isReading()) {
            checkGravity(f);
            checkFit(f);
        }
    }

private:
    void section(JsonFields& f, const char* name, void (RuleFields::*part)(JsonFields&))
    {
        f.object(name, [&](JsonFields& inner) { (this->*part)(inner); });
    }

    [[nodiscard]] Time unit() const { return m_rules.frames ? m_rules.frames->length : Millis{1}; }

    void duration(JsonFields& f, const char* name, Time& value, Time max = longestDelay) const
    {
        describeDuration(f, name, value, max, unit());
    }

    void frames(JsonFields& f)
    {
        FrameRules& frames = *m_rules.frames;
        constexpr Time second = std::chrono::seconds{1};
        const auto lengthAt = [&](double rate) { return fromUnits(1 / rate, second); };
        // The fewest decimals that give this frame length back.
        double rate = 0;
        for (double scale = 1; rate == 0 || lengthAt(rate) != frames.length; scale *= 10)
            rate = std::round(inUnits(second, frames.length) * scale) / scale;
        f.number("perSecond", rate, 10, 240);
        frames.length = lengthAt(rate);

        f.integer("das", frames.das, 1, 240);
        f.integer("arr", frames.arr, 1, 240);
        f.boolean("wallCharge", frames.wallCharge);
        f.boolean("chargesInEntry", frames.chargesInEntry);
        f.boolean("oneWayAtATime", frames.oneWayAtATime);
        f.boolean("turnsFirst", frames.turnsFirst);
        f.boolean("initialTurn", frames.initialTurn);
        f.boolean("fallsOnSpawn", frames.fallsOnSpawn);
        f.integer("firstPieceHang", frames.firstPieceHang, 0, 600);
        f.integer("clearBeat", frames.clearBeat, 0, 60);
    }

    void field(JsonFields& f)
    {
        f.integer("width", m_rules.field.width, 4, Board::maxWidth);
        f.integer("height", m_rules.field.height, 4, 40);
        f.integer("hiddenRows", m_rules.field.hiddenRows, 0, Board::maxHeight - 40);
    }

    void abilities(JsonFields& f)
    {
        Abilities& can = m_rules.can;
        f.integer("previews", can.previews, 0, Abilities::maxPreviews);
        f.boolean("hold", can.hold);
        f.boolean("hardDrop", can.hardDrop);
        f.boolean("anticlockwise", can.anticlockwise);
        f.boolean("halfTurn", can.halfTurn);
        f.boolean("ghost", can.ghost);
        f.integer("ghostBelowLevel", can.ghostBelowLevel, 0, highestLevel);
    }

    void spawn(JsonFields& f)
    {
        f.boolean("randomState", m_rules.spawn.randomState);
        f.boolean("dropsOneRow", m_rules.spawn.dropsOneRow);
    }

    void gravity(JsonFields& f)
    {
        f.list("gravity", m_rules.gravity, 200, [&](JsonFields& item, GravityStep& step) {
            item.integer("level", step.level, 0, highestLevel);
            item.integer("rows", step.rows, 1, 10'000);
            duration(item, "every", step.every);
            if (item.isReading() && !item.has("every"))
                item.refuse("every", tr("given"));
        });
    }

    void softDrop(JsonFields& f)
    {
        SoftDropRules& soft = m_rules.softDrop;
        std::vector<double> steps(soft.steps.size());
        std::ranges::transform(soft.steps, steps.begin(),
                               [&](Time t) { return inUnits(t, unit()); });
        f.numbers("steps", steps, inUnits(Millis{1}, unit()), inUnits(longestDelay, unit()), 16);
        soft.steps.resize(steps.size());
        std::ranges::transform(steps, soft.steps.begin(),
                               [&](double n) { return fromUnits(n, unit()); });

        f.boolean("startsAtOnce", soft.startsAtOnce);
        f.boolean("locks", soft.locks);
        f.boolean("carriesOver", soft.carriesOver);
        f.boolean("restartsGravity", soft.restartsGravity);
    }

    void lock(JsonFields& f)
    {
        f.choice("style", m_rules.lock.style, {"onStep", "moveReset", "fallReset"});
        duration(f, "delay", m_rules.lock.delay);
        f.integer("resets", m_rules.lock.resets, 0, 1000);
    }

    void delays(JsonFields& f)
    {
        f.list("entry", m_rules.delays.entry, 40, [&](JsonFields& item, EntryStep& step) {
            item.integer("row", step.row, 0, Board::maxHeight);
            duration(item, "delay", step.delay);
        });
        duration(f, "lineClear", m_rules.delays.lineClear);
    }

    void topOut(JsonFields& f)
    {
        f.boolean("blockOut", m_rules.topOut.blockOut);
        f.boolean("lockOut", m_rules.topOut.lockOut);
        f.integer("deadRow", m_rules.topOut.deadRow, 0, 4);
        f.boolean("clutch", m_rules.topOut.clutch);
    }

    void levels(JsonFields& f)
    {
        LevelRules& levels = m_rules.levels;
        f.choice("style", levels.style, {"fixed", "lines", "pieces", "seconds"});
        f.integer("lowest", levels.lowest, 0, highestLevel);
        f.integer("start", levels.start, 0, highestLevel);
        f.integer("highestStart", levels.highestStart, 0, highestLevel);
        f.integer("last", levels.last, 0, highestLevel);
        f.integer("step", levels.step, 1, 1000);
        f.integers("firstRise", levels.firstRise, 1, 100'000, 200);

        if (levels.start < levels.lowest || levels.start > levels.highestStart) {
            f.refuse("start", tr("from “lowest” (%1) to “highestStart” (%2)")
                                  .arg(levels.lowest)
                                  .arg(levels.highestStart));
        }
        if (levels.last < levels.highestStart)
            f.refuse("last", tr("at least “highestStart” (%1)").arg(levels.highestStart));
    }

    static void table(JsonFields& f, const char* name, ScoreRules::Table& table,
                      int most = mostPoints)
    {
        std::vector<int> points(table.begin(), table.end());
        f.integers(name, points, 0, most, static_cast<int>(table.size()));
        if (points.size() == table.size())
            std::ranges::copy(points, table.begin());
        else
            f.refuse(name, tr("five numbers, for 0 to 4 lines"));
    }

    void scoring(JsonFields& f)
    {
        ScoreRules& scoring = m_rules.scoring;
        f.choice("style", scoring.style, {"flat", "levelBefore", "levelAfter", "arcade"});
        f.boolean("spins", scoring.spins);
        f.boolean("allSpins", scoring.allSpins);
        table(f, "lines", scoring.lines);
        table(f, "miniSpin", scoring.miniSpin);
        table(f, "fullSpin", scoring.fullSpin);
        table(f, "perfectClear", scoring.perfectClear);
        f.integer("perfectBackToBackQuad", scoring.perfectBackToBackQuad, 0, mostPoints);
        f.integer("backToBackPercent", scoring.backToBackPercent, 100, 1000);
        f.integer("combo", scoring.combo, 0, mostPoints);
        f.integer("softDropRow", scoring.softDropRow, 0, 1000);
        f.integer("hardDropRow", scoring.hardDropRow, 0, 1000);
        f.boolean("softDropPaysAtLock", scoring.softDropPaysAtLock);
        f.integer("limit", scoring.limit, 0, highestScore);
    }

    void attack(JsonFields& f)
    {
        constexpr int most = 40;
        AttackRules& attack = m_rules.attack;
        table(f, "lines", attack.lines, most);
        table(f, "miniSpin", attack.miniSpin, most);
        table(f, "fullSpin", attack.fullSpin, most);
        f.integer("backToBack", attack.backToBack, 0, most);
        f.integers("combo", attack.combo, 0, most, 64);
        f.integer("comboPercent", attack.comboPercent, 0, 100);
        f.integers("comboFloors", attack.comboFloors, 1, 1000, 16);
        f.integer("perfectClear", attack.perfectClear, 0, most);
        f.boolean("perfectClearAdds", attack.perfectClearAdds);
        f.boolean("perfectClearIsDifficult", attack.perfectClearIsDifficult);
        f.integer("garbageBonus", attack.garbageBonus, 0, most);
        f.integer("surgeFrom", attack.surgeFrom, 0, 100);
        f.integer("surgeRows", attack.surgeRows, 0, most);
        describeDuration(f, "growsFrom", attack.growsFrom, std::chrono::hours{1},
                         std::chrono::seconds{1});
        f.integer("growthPerMinute", attack.growthPerMinute, 0, 1000);
    }

    void garbage(JsonFields& f)
    {
        GarbageRules& garbage = m_rules.garbage;
        describeDuration(f, "delay", garbage.delay, Attack::longestDelay, Millis{1});
        f.integer("riseLimit", garbage.riseLimit, 1, 40);
        f.boolean("cancels", garbage.cancels);
        f.boolean("risesAfterClears", garbage.risesAfterClears);
        f.integer("messiness", garbage.messiness, 0, 100);
        f.integer("openerPieces", garbage.openerPieces, 0, 1000);
    }

    void grades(JsonFields& f)
    {
        GradeRules& grades = m_rules.grades;
        f.list("ladder", grades.ladder, 64, [](JsonFields& item, Grade& grade) {
            item.text("name", grade.name, 8);
            item.integer("score", grade.score, 0, highestScore);
        });
        f.text("top", grades.top, 8);
        f.list("checkpoints", grades.checkpoints, 16, [&](JsonFields& item, Checkpoint& check) {
            item.integer("level", check.level, 0, highestLevel);
            item.integer("score", check.score, 0, highestScore);
            duration(item, "time", check.time, longestGame);
        });
    }

    void checkGravity(JsonFields& f) const
    {
        const std::vector<GravityStep>& steps = m_rules.gravity;
        const auto notRising = [](const auto& a, const auto& b) { return a.level >= b.level; };
        if (steps.empty() || std::ranges::adjacent_find(steps, notRising) != steps.end())
            f.refuse("gravity", tr("one or more steps, in rising order of level"));
    }

    void checkFit(JsonFields& f) const
    {
        const int needed = hiddenRowsNeeded(m_rules);
        if (m_rules.field.hiddenRows < needed)
            f.refuse("field.hiddenRows", tr("at least %1, where these pieces appear").arg(needed));
    }

    Rules& m_rules;
};

} // namespace

void describeDuration(JsonFields& fields, const char* name, Time& value, Time max, Time unit)
{
    double count = inUnits(value, unit);
    fields.number(name, count, 0, inUnits(max, unit));
    value = fromUnits(count, unit);
}

void describeRules(JsonFields& fields, Rules& rules)
{
    RuleFields(rules).describe(fields);
}

} // namespace luofang
