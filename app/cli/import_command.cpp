#include "command.h"
#include "core/formats/import/foreign_recording.h"
#include "core/formats/import/imported_match.h"
#include "core/game/timeline.h"
#include "core/store/history.h"
#include "core/store/settings_store.h"

namespace luofang {
namespace {

class ImportCommand {
    Q_DECLARE_TR_FUNCTIONS(ImportCommand)

public:
    static QString summary()
    {
        return tr("Play a replay of TETR.IO or Jstris again, and check it.");
    }

    static int run(Arguments& arguments)
    {
        arguments.positionals(
            "FILE",
            tr("A .ttr or .ttrm file, a Jstris code or a file with one, or a folder of them."));
        arguments.option("moves", tr("List each placement too."));
        arguments.option("store", tr("Keep the games in the history."));
        arguments.option(
            "name", tr("Your name in the files, for --store. By default those in the settings."),
            "NAME");
        arguments.parse();

        const QStringList paths = arguments.data(importPaths(arguments.positionals()));
        if (paths.size() == 1 && paths == arguments.positionals()) {
            const QJsonObject result =
                resultOf(arguments, arguments.data(ImportedMatch::load(paths.front())));
            printJson(result);
            return hasGame(result) ? 0 : 1;
        }

        QJsonArray files;
        bool anyGame = false;
        for (const QString& path : paths) {
            printErrorLine(tr("File %1 of %2").arg(files.size() + 1).arg(paths.size()));
            const Result<ImportedMatch> match = ImportedMatch::load(path);
            QJsonObject result =
                match ? resultOf(arguments, *match) : QJsonObject{{"error", match.error().message}};
            if (!match)
                printErrorLine(match.error().message);
            anyGame |= hasGame(result);
            result["file"] = path;
            files.append(result);
        }
        printJson({{"files", files}});
        return anyGame ? 0 : 1;
    }

private:
    static bool hasGame(const QJsonObject& result)
    {
        const QJsonArray games = result["games"].toArray();
        return std::any_of(games.begin(), games.end(),
                           [](const QJsonValue& game) { return game["verified"].toBool(); });
    }

    static QJsonObject resultOf(const Arguments& arguments, const ImportedMatch& match)
    {
        QJsonArray games;
        for (int round = 0; round < std::ssize(match.rounds); ++round) {
            for (int player = 0; player < std::ssize(match.rounds[round]); ++player) {
                QJsonObject game = gameJson(match.rounds[round][player], arguments.has("moves"));
                game["round"] = round;
                game["player"] = player;
                games.append(game);
            }
            for (const QString& trouble : match.troubles(round))
                printErrorLine(tr("Round %1: %2").arg(QString::number(round), trouble));
        }
        QJsonObject result{{"source", sourceId(match.source)}, {"games", games}};
        if (arguments.has("store")) {
            const QStringList names = arguments.has("name") ? QStringList{arguments.text("name")}
                                                            : SettingsStore().get().onlineNames;
            History history;
            QObject::connect(&history, &History::failed, printErrorLine);
            result["stored"] = arguments.data(history.addImported(match, names));
            QCoreApplication::processEvents();
        }
        return result;
    }

    static QJsonObject gameJson(const ImportedMatch::Board& board, bool withMoves)
    {
        QJsonObject game{{"name", board.name}, {"verified", static_cast<bool>(board.game)}};
        const Stats stats = board.game ? playedOut(*board.game).stats() : Stats{};
        for (const auto& [name, total] : {std::pair{"pieces", stats.pieces},
                                          {"lines", stats.lines},
                                          {"attack", stats.attack},
                                          {"sent", stats.sent}})
            game[QLatin1String(name)] = board.game ? total : QJsonValue();
        if (!board.game)
            game["reason"] = board.game.error().message;
        if (withMoves)
            game["moves"] = board.game ? movesJson(Timeline(*board.game)) : QJsonArray();
        return game;
    }

    static QJsonArray movesJson(const Timeline& timeline)
    {
        QJsonArray moves;
        for (const Timeline::Move& move : timeline.moves()) {
            moves.append(
                QJsonObject{{"piece", QString(QLatin1Char(letterOf(move.locked.piece.type)))},
                            {"cells", cellsJson(move.locked.cells)},
                            {"lines", move.locked.lock.clear.lines}});
        }
        return moves;
    }
};

const Command importCommand("import", ImportCommand::summary, ImportCommand::run);

} // namespace
} // namespace luofang
