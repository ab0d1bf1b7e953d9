#include "app/options/setup_options.h"
#include "bot_options.h"
#include "command.h"
#include "core/formats/presets.h"
#include "core/match/bot_game.h"

#include <QDeadlineTimer>

namespace luofang {
namespace {

class SoloCommand {
    Q_DECLARE_TR_FUNCTIONS(SoloCommand)

public:
    static QString summary()
    {
        return tr("Let a bot play alone: for attack, unless --mode says otherwise.");
    }

    static int run(Arguments& arguments)
    {
        declare(arguments);
        const int pieces = arguments.integer("pieces", 1, mostPieces);
        const Setup setup = setupOf(arguments);
        auto bot = BotOptions::participant(arguments, "bot", "level");

        BotGame game(setup, {bot.get()});
        const Stats& stats = game.match().game().stats();
        QDeadlineTimer nextReport(reportEvery);
        for (int placed = 1; placed <= pieces && !game.match().isOver(); ++placed) {
            game.playTo(placed);
            if (nextReport.hasExpired() || placed == pieces) {
                printErrorLine(tr("Piece %1 of %2: lines %3, attack %4")
                                   .arg(stats.pieces)
                                   .arg(pieces)
                                   .arg(stats.lines)
                                   .arg(stats.attack));
                nextReport.setRemainingTime(reportEvery);
            }
        }
        for (const BotGame::Forfeit& forfeit : game.forfeits())
            printErrorLine(BotOptions::forfeitMessage(bot->name(), forfeit.cause));
        printJson(resultOf(game, setup.seed, bot->name()));

        const Replay replay = game.replay();
        const bool broken = bot->isBroken();
        bot.reset(); // a failure to save ends the program, and must not leave the bot running
        if (arguments.has("record"))
            arguments.data(saveReplay(arguments.text("record"), replay));
        return broken ? 1 : 0;
    }

private:
    static constexpr Millis reportEvery{2000};

    static void declare(Arguments& arguments)
    {
        arguments.option("bot",
                         tr("A program that speaks the Tetris Bot Protocol, with its arguments. By "
                            "default the built-in bot plays."),
                         "COMMAND");
        arguments.option("pieces", tr("How many pieces to play."), "N");
        BotOptions::addEffort(arguments);
        arguments.option("level", tr("Play as this level of the computer, from 1 to 10."), "N");
        addSetupOptions(arguments);
        addSpeedOption(arguments);
        arguments.option("record", tr("Save the game as a replay."), "FILE");
        BotOptions::addTimeout(arguments);
        arguments.parse();
    }

    static Setup setupOf(const Arguments& arguments)
    {
        Setup setup{.rules = rulesArgument(arguments),
                    .mode = arguments.has("mode") ? modeArgument(arguments) : *findMode("versus")};
        setup.seed = arguments.seed().value_or(freshSeed(setup.mode));
        applySpeedArgument(arguments, setup);
        if (arguments.has("bot"))
            setup.rules = BotOptions::forPrograms(arguments, setup.rules);
        return setup;
    }

    static QJsonObject resultOf(const BotGame& game, std::uint64_t seed, const QString& name)
    {
        const Stats& stats = game.match().game().stats();
        QJsonObject result{
            {"bot", name},
            {"seed", QString::number(seed)},
            {"pieces", stats.pieces},
            {"lines", stats.lines},
            {"score", static_cast<qint64>(stats.score)},
            {"attack", stats.attack},
            {"attack_per_piece", rounded(1.0 * stats.attack / std::max(stats.pieces, 1))},
            {"ms_per_piece", millisEach(game.timeTaken(0), stats.pieces)},
            {"over", game.match().isOver()}};
        if (!game.forfeits().empty())
            result["forfeit"] = game.forfeits().front().cause;
        return result;
    }
};

const Command soloCommand("solo", SoloCommand::summary, SoloCommand::run);

} // namespace
} // namespace luofang
