#include "setup_options.h"

#include "core/formats/presets.h"

#include <QDir>

namespace luofang {
namespace {

struct SetupOptions {
    Q_DECLARE_TR_FUNCTIONS(SetupOptions)
};

} // namespace

void addRulesOption(Arguments& arguments)
{
    arguments.option("rules", SetupOptions::tr("%1, or a rule file.").arg(ruleSetIds().join(", ")),
                     "ID|FILE");
}

void addSetupOptions(Arguments& arguments)
{
    addRulesOption(arguments);
    arguments.option("mode", modeIds().join(", "), "ID");
    arguments.option("seed", SetupOptions::tr("The same seed deals the same pieces."), "N");
}

Rules rulesArgument(const Arguments& arguments)
{
    const QString given = arguments.text("rules", ruleSetIds().first());
    const bool isPath = QFileInfo::exists(given) ||
                        QDir::fromNativeSeparators(given).contains('/') || given.contains('.');
    return isPath ? arguments.data(findOrLoadRules(given)) : arguments.usage(findRules(given));
}

Mode modeArgument(const Arguments& arguments)
{
    return arguments.usage(findSoloMode(arguments.text("mode", modeIds().first())));
}

void addSpeedOption(Arguments& arguments)
{
    arguments.option("speed", SetupOptions::tr("The level to start at."), "N");
}

void applySpeedArgument(const Arguments& arguments, Setup& setup)
{
    if (!arguments.has("speed"))
        return;
    const LevelRules& levels = setup.rules.levels;
    setup.startLevel = arguments.integer("speed", levels.lowest, levels.highestStart);
    if (!setup.mode.fixedSpeed || setup.startLevel == levels.start)
        return;
    if (arguments.has("mode"))
        arguments.badUsage(
            SetupOptions::tr("This mode has a fixed speed, so --speed does not apply."));
    setup.mode.fixedSpeed = false;
}

} // namespace luofang
