#include "tetrio_option_fields.h"

#include <limits>

namespace luofang {
namespace {

constexpr int anyMargin = std::numeric_limits<int>::max();

void refuseUncovered(ImportFields& f)
{
    for (const char* name : {"zenith",
                             "survivalmode",
                             "map",
                             "stock",
                             "are",
                             "lineclear_are",
                             "usebombs",
                             "infinite_movement",
                             "infinitemovement",
                             "masterlevels",
                             "garbagephase",
                             "garbagequeue",
                             "garbagefavor",
                             "garbageabsolutecap",
                             "garbageattackcap",
                             "garbagecapincrease",
                             "garbagetargetbonus",
                             "messiness_nosame",
                             "messiness_center",
                             "messiness_timeout",
                             "b2bextras",
                             "allclear_charges",
                             "room_handling"})
        f.fixed(name);
    for (const char* name : {"garbageholesize", "receivemultiplier", "cancelmultiplier"})
        f.fixed(name, 1);
}

void readHandling(ImportFields f, tetrio::HandlingOptions& handling)
{
    using enum tetrio::Initial;
    f.number("das", handling.das, 0, 1000);
    f.number("arr", handling.arr, 0, 1000);
    f.number("dcd", handling.dcd, 0, 1000);
    f.number("sdf", handling.sdf, 0, 1000);
    f.boolean("safelock", handling.safeLock);
    f.boolean("cancel", handling.cancel);
    f.boolean("may20g", handling.may20g);
    f.choice("irs", handling.initialTurn, {{"off", Off}, {"tap", Tap}, {"hold", Hold}});
    f.choice("ihs", handling.initialHold, {{"off", Off}, {"tap", Tap}, {"hold", Hold}});
}

void readLevels(ImportFields& f, tetrio::LevelOptions& levels)
{
    f.boolean("levels", levels.enabled);
    if (!levels.enabled)
        return;
    f.integer("startinglevel", levels.first, 1, 10'000);
    f.number("levelspeed", levels.speed, 0, 1000);
    f.boolean("levelstatic", levels.isStatic);
    f.integer("levelstaticspeed", levels.staticLines, 0, 1'000'000);
    for (const char* name : {"gbase", "levelgbase"})
        f.number(name, levels.gravityBase, 0, 1000);
    for (const char* name : {"gspeed", "levelgspeed"})
        f.number(name, levels.gravitySpeed, 0, 1000);
}

void readAttack(ImportFields& f, tetrio::AttackOptions& attack)
{
    using enum tetrio::ComboTable;
    f.boolean("hasgarbage", attack.enabled);
    f.choice("combotable", attack.comboTable,
             {{"multiplier", Multiplier},
              {"classic guideline", Classic},
              {"modern guideline", Modern},
              {"none", None}});
    f.choice("roundmode", attack.roundsByChance, {{"down", false}, {"rng", true}});
    f.boolean("b2bchaining", attack.chaining);
    f.boolean("b2bcharging", attack.charging);
    f.integer("b2bcharge_at", attack.chargeAt, 0, 1000);
    f.integer("b2bcharge_base", attack.chargeBase, 0, 1000);
    f.integer("allclear_garbage", attack.allClearRows, 0, 1000);
    f.integer("allclear_b2b", attack.allClearGain, 0, 100);
    f.boolean("allclear_b2b_dupes", attack.allClearAdds);
    if (f.value("allclears") == QJsonValue(false)) {
        attack.allClearRows = 0;
        attack.allClearGain = 0;
    }
    f.boolean("garbagespecialbonus", attack.specialBonus);
    f.number("garbagemultiplier", attack.multiplier, 0, 1000);
    f.number("garbageincrease", attack.increase, 0, 1000);
    f.integer("garbagemargin", attack.margin, 0, anyMargin);
}

void readGarbage(ImportFields& f, tetrio::GarbageOptions& garbage)
{
    using enum tetrio::Blocking;
    f.integer("openerphase", garbage.openerPhase, 0, 1'000'000);
    f.integer("garbagespeed", garbage.speed, 0, 1'000'000);
    f.number("garbagecap", garbage.cap, 0, 10'000);
    f.number("garbagecapmax", garbage.capMax, 0, 10'000);
    f.choice("garbageentry", garbage.isContinuous, {{"instant", false}, {"continuous", true}});
    f.integer("garbageare", garbage.dripDelay, 0, 1'000'000);
    f.integer("garbagearebump", garbage.dripBump, 0, 1'000'000);
    f.choice("garbageblocking", garbage.blocking,
             {{"combo blocking", Combo}, {"limited blocking", Limited}, {"none", None}});
    if (f.value("passthrough").isBool()) {
        garbage.cancelsCrossing = false;
    } else {
        f.choice("passthrough", garbage.cancelsCrossing,
                 {{"zero", true}, {"limited", false}, {"full", false}});
    }
    f.number("messiness_change", garbage.messinessChange, 0, 100);
    f.number("messiness_inner", garbage.messinessInner, 0, 100);
}

void readSpins(ImportFields& f, ForeignSpins& spins)
{
    using enum Spin;
    f.choice("spinbonuses", spins,
             {{"T-spins", {Full, None, None}},
              {"T-spins+", {Full, Mini, None}},
              {"all-mini", {Full, None, Mini}},
              {"all-mini+", {Full, Mini, Mini}},
              {"all", {Full, None, Full}},
              {"all+", {Full, Mini, Full}},
              {"mini-only", {Mini, Mini, Mini}},
              {"none", {None, None, None}}});
}

} // namespace

tetrio::Options readTetrioOptions(ImportFields f)
{
    using enum tetrio::BagType;
    refuseUncovered(f);
    for (const char* name : {"version", "seed", "handling"})
        f.require(name);

    tetrio::Options options;
    // A later engine is worth a try, since its result is checked like any other.
    f.integer("version", options.version, 1, 1000);
    double seed = 0;
    f.number("seed", seed, -9e15, 9e15);
    options.seed = static_cast<std::int64_t>(seed);
    f.integer("boardwidth", options.width, 4, 24);
    f.integer("boardheight", options.height, 4, 100);
    f.integer("boardbuffer", options.buffer, 4, 100);
    f.integer("nextcount", options.previews, 0, 14);
    f.choice("bagtype", options.bag,
             {{"7-bag", Seven}, {"7bag", Seven}, {"14-bag", Fourteen}, {"total mayhem", Mayhem}});
    f.boolean("no_szo", options.avoidsSzo);
    f.choice("kickset", options.kicks,
             {{"SRS+", ForeignKicks::SrsPlus}, {"SRS", ForeignKicks::Srs}});
    f.number("g", options.gravity, 0, 1e6);
    f.number("gincrease", options.gravityIncrease, 0, 1e6);
    f.integer("gmargin", options.gravityMargin, 0, anyMargin);
    f.boolean("gravitymay20g", options.gravityMay20g);
    f.number("locktime", options.lockTime, 0, 1e15);
    f.integer("lockresets", options.lockResets, 0, 1'000'000'000);
    f.boolean("allow180", options.hasHalfTurns);
    f.boolean("allow_harddrop", options.hasHardDrop);
    f.boolean("display_hold", options.hasHold);
    f.boolean("infinite_hold", options.infiniteHold);
    f.boolean("clutch", options.clutch);
    f.boolean("nolockout", options.noLockOut);
    readSpins(f, options.spins);
    readHandling(f.child("handling"), options.handling);
    readLevels(f, options.levels);
    readAttack(f, options.attack);
    readGarbage(f, options.garbage);
    return options;
}

} // namespace luofang
