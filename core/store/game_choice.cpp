#include "game_choice.h"

#include "core/formats/presets.h"

namespace luofang {

GameChoice GameChoice::of(const Settings& settings)
{
    const auto rules = findOrLoadRules(settings.rules);
    const auto mode = findSoloMode(settings.mode);
    return {rules ? *rules : *findRules(ruleSetIds().first()),
            mode ? *mode : *findMode(modeIds().first())};
}

int GameChoice::startLevel(const Settings& settings) const
{
    const LevelRules& levels = rules.levels;
    const int chosen = settings.startSpeeds.value(QString::fromStdString(rules.id), levels.start);
    return mode.fixedSpeed ? levels.start : std::clamp(chosen, levels.lowest, levels.highestStart);
}

Setup GameChoice::setup(const Settings& settings) const
{
    Setup setup{rules, mode, seed.value_or(freshSeed(mode)), startLevel(settings),
                settings.handling};
    if (mode.garbageRows > 0)
        setup.mode.messiness = settings.digMessiness;
    return setup;
}

} // namespace luofang
