#include "setup_options.h"

#include "presets.h"

#include <QFileInfo>

namespace luofang {
namespace {

struct SetupOptions {
    Q_DECLARE_TR_FUNCTIONS(SetupOptions)
};

} // namespace

void addSetupOptions(Arguments& arguments)
{
    arguments.option("rules", SetupOptions::tr("%1, or a rule file.").arg(ruleSetIds().join(", ")),
                     "ID|FILE");
    arguments.option("mode", modeIds().join(", "), "ID");
    arguments.option("seed", SetupOptions::tr("The same seed deals the same pieces."), "N");
}

Rules rulesArgument(const Arguments& arguments)
{
    const QString given = arguments.text("rules", ruleSetIds().first());
    const bool isPath = QFileInfo::exists(given) || given.contains('/') || given.contains('.');
    return isPath ? arguments.data(findOrLoadRules(given)) : arguments.usage(findRules(given));
}

Mode modeArgument(const Arguments& arguments)
{
    return arguments.usage(findSoloMode(arguments.text("mode", modeIds().first())));
}

} // namespace luofang
