#include "bot_options.h"

#include "core/match/program_player.h"

#include <cmath>

namespace luofang {
namespace {

constexpr int longestThought = 600'000;

} // namespace

void BotOptions::addEffort(Arguments& arguments)
{
    arguments.option("ms", tr("Thinking time for each piece, in milliseconds."), "N");
    arguments.option("nodes",
                     tr("Placements that the built-in bot may weigh for each piece. Without --ms, "
                        "its play is then the same on every run."),
                     "N");
}

tbp::Effort BotOptions::effort(const Arguments& arguments, std::optional<Millis> fallback)
{
    tbp::Effort effort;
    if (arguments.has("nodes"))
        effort.limits.nodes = arguments.integer("nodes", 1, Limits::mostNodes);
    else
        effort.time = fallback;
    if (arguments.has("ms") || (!arguments.has("nodes") && !fallback))
        effort.time = Millis{arguments.integer("ms", 0, longestThought)};
    return effort;
}

void BotOptions::addTimeout(Arguments& arguments)
{
    arguments.option("timeout",
                     tr("How long a program may take to start or to answer, in milliseconds. By "
                        "default %1 and %2.")
                         .arg(tbp::Patience{}.launch.count())
                         .arg(tbp::Patience{}.answer.count()),
                     "N");
}

std::unique_ptr<Participant> BotOptions::participant(const Arguments& arguments,
                                                     const QString& program, const QString& level)
{
    if (arguments.has(level)) {
        if (arguments.has(program))
            arguments.badUsage(tr("--%1 and --%2 do not go together.").arg(program, level));
        return std::make_unique<EnginePlayer>(
            arguments.integer(level, lowestBotLevel, highestBotLevel));
    }
    if (!arguments.has(program))
        return std::make_unique<EnginePlayer>(effort(arguments));

    const Millis time{arguments.integer("ms", 0, longestThought)};
    tbp::Patience patience;
    if (arguments.has("timeout"))
        patience.launch = patience.answer = Millis{arguments.integer("timeout", 1, longestThought)};
    else
        patience.answer += time; // some programs begin to think only when they are asked
    arguments.data(tbp::Program::check(arguments.text(program)));
    return std::make_unique<ProgramPlayer>(arguments.text(program), time, patience);
}

Rules BotOptions::forPrograms(const Arguments& arguments, Rules rules)
{
    arguments.usage(tbp::checkRules(rules));
    rules.rotation = RotationKind::Srs;
    rules.can.halfTurn = false;
    return rules;
}

QString BotOptions::forfeitMessage(const QString& name, const QString& cause)
{
    return tr("%1 forfeits. %2").arg(name, cause);
}

double rounded(double value)
{
    constexpr double scale = 10'000;
    return std::round(value * scale) / scale;
}

double millisEach(std::chrono::nanoseconds total, qint64 count)
{
    const std::chrono::duration<double, std::milli> millis = total;
    return count == 0 ? 0 : rounded(millis.count() / static_cast<double>(count));
}

} // namespace luofang
