#include "bot_options.h"
#include "command.h"
#include "core/formats/presets.h"
#include "core/match/bot_game.h"

#include <QDeadlineTimer>
#include <QDir>

namespace luofang {
namespace {

class MatchCommand {
    Q_DECLARE_TR_FUNCTIONS(MatchCommand)

public:
    static QString summary() { return tr("Play two bots against each other."); }

    static int run(Arguments& arguments)
    {
        declare(arguments);
        Status status = Done{};
        {
            MatchCommand series(arguments);
            for (int game = 0; game < series.m_games && status; ++game)
                status = series.play(game);
            printJson(series.result());
        }
        arguments.data(status);
        return 0;
    }

private:
    struct Side {
        QString label;
        std::unique_ptr<Contender> bot;
        int forfeits = 0;
        qint64 pieces = 0;
        qint64 attack = 0;
        std::chrono::nanoseconds time{};

        [[nodiscard]] QString title() const { return label + " (" + bot->name() + ')'; }
    };

    static constexpr int mostGames = 1'000'000;
    static constexpr int usualPieces = 1000;

    explicit MatchCommand(const Arguments& arguments)
        : m_games(arguments.integer("games", 1, mostGames)),
          m_pieces(arguments.integer("pieces", 1, mostPieces, usualPieces)),
          m_folder(arguments.text("record")), m_setup(presetSetup(ruleSetIds().first(), "versus")),
          m_sides{{{"A", BotOptions::contender(arguments, "a", "level-a")},
                   {"B", BotOptions::contender(arguments, "b", "level-b")}}}
    {
        m_setup.seed = arguments.seed().value_or(freshSeed(m_setup.mode));
        if (arguments.has("a") || arguments.has("b"))
            m_setup.rules = BotOptions::forPrograms(arguments, m_setup.rules);
    }

    static void declare(Arguments& arguments)
    {
        for (const QString side : {"a", "b"}) {
            arguments.option(side,
                             tr("Side %1: a program that speaks the Tetris Bot Protocol, with its "
                                "arguments. By default the built-in bot.")
                                 .arg(side.toUpper()),
                             "COMMAND");
            arguments.option(
                "level-" + side,
                tr("Side %1: this level of the computer, from 1 to 10.").arg(side.toUpper()), "N");
        }
        arguments.option("games", tr("How many games to play."), "N");
        BotOptions::addEffort(arguments);
        arguments.option("seed", tr("Decides the pieces. By default it is random."), "N");
        arguments.option(
            "pieces",
            tr("A game is drawn once both have placed this many. By default %1.").arg(usualPieces),
            "N");
        arguments.option("record", tr("Save each game as a replay in this folder."), "FOLDER");
        BotOptions::addTimeout(arguments);
        arguments.parse();
    }

    /// Each seed is played twice, with the seats swapped.
    Status play(int number)
    {
        const auto sideAt = [number](Seat seat) { return (seat + number) % 2; };
        Setup setup = m_setup;
        setup.seed += number / 2;
        BotGame game(setup, {m_sides[sideAt(0)].bot.get(), m_sides[sideAt(1)].bot.get()});
        QDeadlineTimer nextReport(reportEvery);
        for (int placed = 1; placed <= m_pieces && !game.match().isOver(); ++placed) {
            game.playTo(placed);
            if (nextReport.hasExpired()) {
                report(number, tr("still in play at piece %1").arg(placed));
                nextReport.setRemainingTime(reportEvery);
            }
        }

        for (const Seat seat : {0, 1}) {
            Side& side = m_sides[sideAt(seat)];
            side.pieces += game.match().game(seat).stats().pieces;
            side.attack += game.match().game(seat).stats().attack;
            side.time += game.timeTaken(seat);
        }
        if (const auto& forfeit = game.forfeit()) {
            Side& side = m_sides[sideAt(forfeit->seat)];
            side.forfeits += side.bot->isBroken() ? 1 : 0;
            printErrorLine(BotOptions::forfeitMessage(side.title(), forfeit->cause));
        }
        if (const auto winner = game.match().winner()) {
            ++m_tally.wins[sideAt(*winner)];
            report(number, tr("%1 wins at piece %2")
                               .arg(m_sides[sideAt(*winner)].title(),
                                    QString::number(game.match().game(*winner).stats().pieces)));
        } else {
            ++m_tally.draws;
            report(number, tr("a draw"));
        }
        if (m_folder.isEmpty())
            return Done{};
        const QString name = QStringLiteral("%1-%2.lfr").arg(m_setup.seed).arg(number + 1);
        return saveReplay(QDir(m_folder).filePath(name), game.replay());
    }

    void report(int number, const QString& news) const
    {
        const QString standing =
            tr("A %1, B %2, drawn %3").arg(m_tally.wins[0]).arg(m_tally.wins[1]).arg(m_tally.draws);
        printErrorLine(
            tr("Game %1 of %2: %3. %4").arg(number + 1).arg(m_games).arg(news, standing));
    }

    [[nodiscard]] QJsonObject result() const
    {
        const auto both = [this](auto figure) {
            return QJsonArray{figure(m_sides[0]), figure(m_sides[1])};
        };
        const auto [low, high] = m_tally.interval();
        return {{"bots", both([](const Side& side) { return side.bot->name(); })},
                {"seed", QString::number(m_setup.seed)},
                {"wins", QJsonArray{m_tally.wins[0], m_tally.wins[1]}},
                {"draws", m_tally.draws},
                {"score", rounded(m_tally.score())},
                {"interval", QJsonArray{rounded(low), rounded(high)}},
                {"forfeits", both([](const Side& side) { return side.forfeits; })},
                {"attack_per_piece", both([](const Side& side) {
                     return rounded(1.0 * side.attack / std::max<qint64>(side.pieces, 1));
                 })},
                {"ms_per_piece",
                 both([](const Side& side) { return millisEach(side.time, side.pieces); })}};
    }

    static constexpr Millis reportEvery{10'000};

    int m_games;
    int m_pieces;
    QString m_folder;
    Setup m_setup;
    std::array<Side, 2> m_sides;
    Tally m_tally;
};

const Command matchCommand("match", MatchCommand::summary, MatchCommand::run);

} // namespace
} // namespace luofang
