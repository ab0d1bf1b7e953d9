#include "app/options/setup_options.h"
#include "app/options/termination.h"
#include "bot_options.h"
#include "core/formats/tbp/tbp_host.h"
#include "core/match/program_player.h"
#include "core/match/seat_driver.h"
#include "core/net/address.h"
#include "core/net/room_client.h"
#include "core/net/room_words.h"
#include "core/net/system_network.h"
#include "room_report.h"

#include <QRandomGenerator>

namespace luofang {
namespace {

class JoinCommand : public QObject {
    Q_DECLARE_TR_FUNCTIONS(JoinCommand)

public:
    static QString summary() { return tr("Play in a room with a bot, or watch."); }

    static int run(Arguments& arguments)
    {
        declare(arguments);
        Status status = Done{};
        {
            JoinCommand visit(arguments);
            onTermination(visit,
                          [&visit] { visit.stop(Error{tr("Stopped before the match’s end.")}); });
            QCoreApplication::exec();
            status = visit.m_status ? visit.m_report.status() : visit.m_status;
        }
        arguments.data(net::systemNetwork())->finishSending();
        arguments.data(status);
        return 0;
    }

private:
    static constexpr int usualLevel = 5;
    static constexpr int usualThought = 50;

    static void declare(Arguments& arguments)
    {
        arguments.positional("ADDRESS:PORT",
                             tr("The room: a name, an IPv4 or IPv6 address, or a wss:// URL."));
        arguments.option("name", tr("The name to go by."), "NAME");
        arguments.option(
            "level",
            tr("This level of the computer plays, from 1 to 10. By default %1.").arg(usualLevel),
            "N");
        arguments.option("bot", tr("A program that speaks the Tetris Bot Protocol plays."),
                         "COMMAND");
        arguments.option("ms",
                         tr("Its thinking time for each piece, in milliseconds. By default %1.")
                             .arg(usualThought),
                         "N");
        arguments.option("watch", tr("Take no seat."));
        arguments.option("rules", tr("Leave unless the room has these rules."), "ID|FILE");
        RoomReport::addOptions(arguments);
        arguments.parse();
        for (const auto& [one, other] :
             {std::pair{"level", "bot"}, {"level", "watch"}, {"bot", "watch"}}) {
            if (arguments.has(one) && arguments.has(other))
                arguments.badUsage(tr("--%1 and --%2 do not go together.").arg(one, other));
        }
    }

    static std::unique_ptr<Participant> botOf(const Arguments& arguments)
    {
        if (arguments.has("watch"))
            return nullptr;
        if (arguments.has("bot")) {
            arguments.data(tbp::Program::check(arguments.text("bot")));
            return std::make_unique<ProgramPlayer>(
                arguments.text("bot"), Millis{arguments.integer("ms", 0, 5000, usualThought)});
        }
        // Two of one level would else mirror each other, and cancel every attack.
        return std::make_unique<EnginePlayer>(
            arguments.integer("level", lowestBotLevel, highestBotLevel, usualLevel), 0,
            QRandomGenerator::global()->bounded(1 << 30));
    }

    static net::RoomClient::Options optionsOf(const Arguments& arguments, const QUrl& url,
                                              const Participant* bot)
    {
        QString name = RoomReport::line(arguments, "name", net::longestName);
        if (name.isEmpty() && bot != nullptr)
            name = arguments.has("bot") ? tr("Bot") : bot->name();
        return {.name = name,
                .password = RoomReport::password(arguments),
                .role = bot != nullptr ? bot->role() : Role{Role::Kind::Program},
                .watches = bot == nullptr,
                .address = net::addressText(url),
                .patience = std::chrono::seconds{2}};
    }

    explicit JoinCommand(const Arguments& arguments)
        : m_url(arguments.usage(net::parseAddress(arguments.positionals().first()))),
          m_rules(arguments.has("rules") ? std::optional{rulesArgument(arguments)} : std::nullopt),
          m_bot(botOf(arguments)), m_report(arguments),
          m_client(optionsOf(arguments, m_url, m_bot.get()),
                   [this, network = arguments.data(net::systemNetwork())] {
                       return network->dial(m_url);
                   })
    {
        using net::RoomClient;
        m_client.setHandling(botHandling);
        connect(&m_client, &RoomClient::changed, this, &JoinCommand::takeStock);
        connect(&m_client, &RoomClient::remarked, this,
                [](const net::Remark& remark) { printErrorLine(net::RoomWords::remark(remark)); });
        connect(&m_client, &RoomClient::roundEnded, this,
                [this](const net::Round& round) { m_report.add(round); });
        connect(&m_client, &RoomClient::matchEnded, this, [this] { stop(Done{}); });
        connect(&m_client, &RoomClient::ended, this,
                [this](const QString& message) { stop(Error{message}); });
        if (!m_bot)
            return;
        m_driver.emplace(m_client.controller(), 0, *m_bot);
        connect(
            m_bot.get(), &Participant::forfeited, this,
            [this](const QString& cause) {
                const QString message = BotOptions::forfeitMessage(m_client.self().name, cause);
                if (m_bot->isBroken())
                    stop(Error{message});
                else
                    printErrorLine(message);
            },
            Qt::QueuedConnection);
    }

    [[nodiscard]] Status checkRoom() const
    {
        const Rules& rules = m_client.terms().rules;
        if (m_rules && *m_rules != rules) {
            return Error{
                tr("The room’s rules (“%1”) differ from those of --rules.")
                    .arg(net::plainLine(QString::fromStdString(rules.id), net::longestRoomName))};
        }
        if (m_bot && !m_client.self().isSeated)
            return Error{tr(
                "The room has no free seat: it is full, or its match has begun. --watch needs none.")};
        return m_bot && m_bot->role().kind == Role::Kind::Program ? tbp::checkRules(rules) : Done{};
    }

    void takeStock()
    {
        if (!m_client.hasEntered())
            return;
        if (const Status status = checkRoom(); !status)
            stop(status);
        else if (m_bot && !m_client.self().isReady &&
                 m_client.roster().stage != net::Roster::Stage::Round)
            m_client.wish(net::Wish::Kind::Ready);
    }

    void stop(const Status& status)
    {
        if (std::exchange(m_isStopped, true))
            return;
        m_status = status;
        m_client.leave();
        if (m_client.round() || m_client.matchEnd())
            m_report.print(m_client.matchEnd().value_or(net::MatchEnd{}));
        QCoreApplication::exit();
    }

    QUrl m_url;
    std::optional<Rules> m_rules;
    std::unique_ptr<Participant> m_bot;
    RoomReport m_report;
    net::RoomClient m_client;
    std::optional<SeatDriver> m_driver;
    Status m_status = Done{};
    bool m_isStopped = false;
};

const Command joinCommand("join", JoinCommand::summary, JoinCommand::run);

} // namespace
} // namespace luofang
