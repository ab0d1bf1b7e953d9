#include "options.h"

#include <cstdio>
#include <stdexcept>

using namespace luofang;

namespace {

constexpr auto usage = R"(Tunes the bot by self-play. See docs/engine.md.

luofang-tune network --out FILE [--rules ID] [--from FILE] [--pool FILE] [--boards FILE]
                     [--samples N] [--nodes N] [--rate X] [--last-rate X] [--loss ROWS]
                     [--peace PERCENT] [--steps N] [--threads N] [--seed N]
luofang-tune duel [--rules ID] [--a FILE] [--b FILE] [--caution-a N] [--caution-b N] [--games N]
                  [--nodes N]
luofang-tune shape [--style N] [--rounds N] [--pieces N] [--seed N]
)";

} // namespace

int main(int argc, char** argv)
{
    const std::map<std::string, void (*)(const Options&)> commands{
        {"network", trainNetwork}, {"duel", duelNetworks}, {"shape", tuneShapes}};
    if (argc % 2 != 0 || !commands.contains(argv[1])) {
        std::fputs(usage, stderr);
        return 2;
    }
    try {
        commands.at(argv[1])(Options(argc - 2, argv + 2));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "luofang-tune: %s\n", error.what());
        return 1;
    }
}
