#include "command.h"
#include "core/base/language.h"

#include <QCoreApplication>

namespace luofang {
namespace {

class CommandList {
    Q_DECLARE_TR_FUNCTIONS(CommandList)

public:
    static int run(const QStringList& words)
    {
        QStringList names;
        QStringList summary{tr("Luofang without a window. Results are JSON on standard output."),
                            {}};
        for (const Command* command : Command::all()) {
            if (command->name() == words.value(0))
                return command->run(words.mid(1));
            names.append(command->name());
            summary.append("  " + command->name().leftJustified(8) + command->summary());
        }

        Arguments arguments("luofang-cli", summary.join('\n'), words.mid(0, 1));
        arguments.positional("COMMAND", tr("One of the above. Each has its own --help."), false);
        arguments.parse();
        const QString fault = words.isEmpty() ? tr("A command is missing.")
                                              : tr("Unknown command “%1”.").arg(words.first());
        arguments.badUsage(fault + '\n' + tr("Valid commands: %1").arg(names.join(", ")));
    }
};

} // namespace
} // namespace luofang

int main(int argc, char* argv[])
{
    luofang::prepareConsole();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("luofang");
    QCoreApplication::setApplicationVersion(LUOFANG_VERSION);
    luofang::setLanguage(luofang::systemLanguage());
    return luofang::CommandList::run(QCoreApplication::arguments().mid(1));
}
