#include "app/options/setup_options.h"
#include "board_argument.h"
#include "command.h"
#include "core/formats/move_script.h"
#include "core/formats/pattern_text.h"
#include "core/formats/presets.h"
#include "core/formats/replay_file.h"
#include "state_json.h"

namespace luofang {
namespace {

class PlayCommand {
    Q_DECLARE_TR_FUNCTIONS(PlayCommand)

public:
    static QString summary() { return tr("Play a list of moves and print the state after them."); }

    static int run(Arguments& arguments)
    {
        addSetupOptions(arguments);
        addSpeedOption(arguments);
        addBoardOption(arguments);
        arguments.option(
            "queue",
            tr("Pieces to deal first, such as TSZ, or a pattern that the seed draws from."),
            "PIECES");
        arguments.option("record", tr("Save the game as a replay."), "FILE");
        arguments.option(
            "moves",
            tr("left right down cw ccw flip hold hard, +left to press, -left to release, wait:MS"),
            "MOVES");
        arguments.parse();

        Match match({setupFrom(arguments)});
        match.advanceTo(Time{});
        arguments.usage(playMoves(match, arguments.requiredText("moves")));
        if (arguments.has("record")) {
            const Replay replay{{{{}, match.recording()}}, QDateTime::currentDateTime()};
            arguments.data(saveReplay(arguments.text("record"), replay));
        }
        printJson(stateJson(match.game()));
        return 0;
    }

private:
    static Setup setupFrom(const Arguments& arguments)
    {
        Setup setup{.rules = rulesArgument(arguments), .mode = modeArgument(arguments)};
        setup.seed = arguments.seed().value_or(setup.mode.daily ? freshSeed(setup.mode) : 0);
        applySpeedArgument(arguments, setup);
        if (arguments.has("board"))
            setup.position.board = boardArgument(arguments, setup.rules.field);
        Random random(setup.seed);
        setup.position.queue = arguments.data(parsePattern(arguments.text("queue"))).draw(random);
        return setup;
    }
};

const Command playCommand("play", PlayCommand::summary, PlayCommand::run);

} // namespace
} // namespace luofang
