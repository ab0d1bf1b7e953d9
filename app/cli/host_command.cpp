#include "app/options/setup_options.h"
#include "app/options/termination.h"
#include "core/match/engine_player.h"
#include "core/net/address.h"
#include "core/net/room_host.h"
#include "core/net/room_words.h"
#include "core/net/system_network.h"
#include "room_report.h"

namespace luofang {
namespace {

class HostCommand {
    Q_DECLARE_TR_FUNCTIONS(HostCommand)

public:
    static QString summary() { return tr("Run a room for players on other computers."); }

    static int run(Arguments& arguments)
    {
        declare(arguments);
        const std::vector<int> levels = computerLevels(arguments);
        const net::RoomHost::Options options =
            optionsOf(arguments, static_cast<int>(levels.size()));
        const net::Endpoint endpoint =
            arguments.usage(net::parseEndpoint(arguments.text("listen")));
        RoomReport report(arguments);

        net::RoomHost host(options);
        net::Network& network = *arguments.data(net::systemNetwork());
        arguments.data(host.listen(network, endpoint));
        for (const int level : levels)
            host.addComputer(EnginePlayer(level).name(), level);
        printErrorLine(tr("Listening on %1").arg(host.addresses().join(' ')));

        const bool isFinished = serve(host, report, arguments.has("stay"));
        network.finishSending();
        return isFinished && report.status() ? 0 : 1;
    }

private:
    static void declare(Arguments& arguments)
    {
        arguments.option(
            "listen",
            tr("Where to listen. By default on all addresses, at port %1. Port 0 takes "
               "any that is free.")
                .arg(net::usualPort),
            "ADDRESS:PORT");
        arguments.option("players", tr("The match starts when this many have joined."), "N");
        arguments.option("computers",
                         tr("Levels of the computer for further seats, such as 3,3,7."), "LIST");
        arguments.option("teams", tr("Play in two teams."));
        addRulesOption(arguments);
        arguments.option("first-to", tr("Rounds to win. By default 1."), "N");
        arguments.option("seed", tr("Decides the pieces. By default it is random."), "N");
        arguments.option("name", tr("The room’s name in the list of rooms."), "NAME");
        arguments.option("stay", tr("Stay open for further matches, until stopped."));
        RoomReport::addOptions(arguments);
        arguments.parse();
    }

    static std::vector<int> computerLevels(const Arguments& arguments)
    {
        std::vector<int> levels;
        if (!arguments.has("computers"))
            return levels;
        const QString given = arguments.text("computers");
        for (const QString& word : given.normalized(QString::NormalizationForm_KC).split(',')) {
            const int level = levels.emplace_back(word.toInt());
            if (level < lowestBotLevel || level > highestBotLevel || levels.size() >= mostSeats)
                arguments.badUsage(
                    tr("--computers takes up to %1 levels from 1 to 10, with commas between them, not “%2”.")
                        .arg(QString::number(mostSeats - 1), given));
        }
        return levels;
    }

    static net::RoomHost::Options optionsOf(const Arguments& arguments, int computers)
    {
        const int players =
            arguments.integer("players", computers > 0 ? 1 : 2, mostSeats - computers);
        const QString name = RoomReport::line(arguments, "name", net::longestRoomName);
        return {.terms = {.name = name.isEmpty() ? tr("Club room") : name,
                          .rules = rulesArgument(arguments),
                          .seats = players + computers,
                          .roundsToWin = arguments.integer("first-to", 1, net::mostRoundsToWin, 1),
                          .hasTeams = arguments.has("teams")},
                .password = RoomReport::password(arguments),
                .seed = arguments.seed(),
                .startsWhenFull = true};
    }

    /// False if it was stopped before its match had a result.
    static bool serve(net::RoomHost& host, RoomReport& report, bool stays)
    {
        bool isDone = false;
        QObject::connect(&host, &net::RoomHost::remarked, [](const net::Remark& remark) {
            printErrorLine(net::RoomWords::remark(remark));
        });
        QObject::connect(&host, &net::RoomHost::roundEnded,
                         [&](const net::Round& round) { report.add(round); });
        QObject::connect(&host, &net::RoomHost::matchEnded, [&](const net::MatchEnd& end) {
            report.print(end);
            isDone = !stays;
            if (isDone)
                host.windDown();
        });

        // Whoever has dropped at the last moment must still be able to fetch the result.
        QTimer lingering;
        lingering.callOnTimeout([&] {
            if (isDone && host.isHeard())
                QCoreApplication::exit();
        });
        lingering.start(Millis{200});
        onTermination(host, [] { QCoreApplication::exit(); });
        QCoreApplication::exec();

        if (const std::optional<net::Round> round = host.round())
            report.add(*round);
        if (host.roster().stage != net::Roster::Stage::Lobby)
            report.print({});
        host.close();
        return isDone || stays;
    }
};

const Command hostCommand("host", HostCommand::summary, HostCommand::run);

} // namespace
} // namespace luofang
