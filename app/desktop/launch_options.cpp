#include "launch_options.h"

#include "app/options/setup_options.h"
#include "core/base/language.h"
#include "core/formats/import/imported_match.h"

namespace luofang {

LaunchOptions LaunchOptions::parse(const QStringList& words)
{
    Arguments arguments(
        "luofang",
        tr("A falling-block game with a coach. With --rules, --mode or --seed, a game starts at once."),
        words);
    addSetupOptions(arguments);
    arguments.option("lang", languageIds().join(", "), "ID");
    arguments.option("debug", tr("Log the board as text after each step."));
    arguments.positionals(
        "FILE|FUMEN",
        tr("A replay, a rule file or a fumen to open, or other games' replays to import."), false);
    arguments.parse();

    LaunchOptions options;
    options.documents = arguments.positionals();
    if (options.documents.size() > 1 && std::ranges::none_of(options.documents, isImportable))
        arguments.badUsage(tr("Unexpected argument “%1”.").arg(options.documents[1]));
    options.debug = arguments.has("debug");
    if (arguments.has("lang")) {
        const QString given = arguments.text("lang").replace('-', '_');
        const QStringList ids = languageIds();
        const auto found = std::ranges::find_if(
            ids, [&](const QString& id) { return id.compare(given, Qt::CaseInsensitive) == 0; });
        if (found == ids.end())
            arguments.badUsage(tr("Unknown language “%1”. Valid: %2.").arg(given, ids.join(", ")));
        options.language = *found;
    }
    if (arguments.has("rules") || arguments.has("mode") || arguments.has("seed"))
        options.game = {rulesArgument(arguments), modeArgument(arguments), arguments.seed()};
    return options;
}

} // namespace luofang
