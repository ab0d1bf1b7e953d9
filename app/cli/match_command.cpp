#include "bot_options.h"

#include "app/options/setup_options.h"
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
    static QString summary() { return tr("Play two to eight bots against each other."); }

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
        std::unique_ptr<Participant> bot;
        int forfeits = 0;
        qint64 pieces = 0;
        qint64 attack = 0;
        std::chrono::nanoseconds time{};

        [[nodiscard]] QString title() const { return label + " (" + bot->name() + ')'; }
    };

    static constexpr int mostGames = 1'000'000;
    static constexpr int usualPieces = 1000;

    explicit MatchCommand(const Arguments& arguments)
        : m_games(arguments.integer("games", 1, mostGames,
                                    arguments.has("levels") ? std::optional{1} : std::nullopt)),
          m_pieces(arguments.integer("pieces", 1, mostPieces, usualPieces)),
          m_folder(arguments.text("record")),
          m_setup{rulesArgument(arguments), *findMode("versus")}, m_sides(sidesOf(arguments)),
          m_series(Series::among(static_cast<int>(m_sides.size())))
    {
        m_setup.seed = arguments.seed().value_or(freshSeed(m_setup.mode));
        if (arguments.has("a") || arguments.has("b"))
            m_setup.rules = BotOptions::forPrograms(arguments, m_setup.rules);
    }

    static std::vector<Side> sidesOf(const Arguments& arguments)
    {
        std::vector<Side> sides;
        if (!arguments.has("levels")) {
            sides.push_back({"A", BotOptions::participant(arguments, "a", "level-a")});
            sides.push_back({"B", BotOptions::participant(arguments, "b", "level-b")});
            return sides;
        }

        for (const char* other : {"a", "b", "level-a", "level-b"}) {
            if (arguments.has(other))
                arguments.badUsage(tr("--%1 and --%2 do not go together.").arg("levels", other));
        }
        const QString given = arguments.text("levels");
        const QStringList words = given.normalized(QString::NormalizationForm_KC).split(',');
        for (const QString& word : words) {
            const int level = word.toInt();
            if (level < lowestBotLevel || level > highestBotLevel || words.size() < 2 ||
                words.size() > mostSeats)
                arguments.badUsage(
                    tr("--levels takes 2 to %1 levels from 1 to 10, with commas between them, not “%2”.")
                        .arg(QString::number(mostSeats), given));
            const auto side = static_cast<int>(sides.size());
            sides.push_back({QChar('A' + side), std::make_unique<EnginePlayer>(level, 0, side)});
        }
        return sides;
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
        arguments.option("levels",
                         tr("In place of those: 2 to 8 levels of the computer, such as 1,1,2,9."),
                         "LIST");
        addRulesOption(arguments);
        arguments.option("games", tr("How many games to play."), "N");
        BotOptions::addEffort(arguments);
        arguments.option("seed", tr("Decides the pieces. By default it is random."), "N");
        arguments.option(
            "pieces",
            tr("A game is drawn once all who are left have placed this many. By default %1.")
                .arg(usualPieces),
            "N");
        arguments.option("record", tr("Save each game as a replay in this folder."), "FOLDER");
        BotOptions::addTimeout(arguments);
        arguments.parse();
    }

    /// Each seed is played once for each side, with the seats moved on by one.
    Status play(int number)
    {
        const auto seats = static_cast<int>(m_sides.size());
        const auto sideAt = [=](Seat seat) { return (seat + number) % seats; };
        Setup setup = m_setup;
        setup.seed += number / seats;
        std::vector<Participant*> seated(seats);
        for (Seat seat = 0; seat < seats; ++seat)
            seated[seat] = m_sides[sideAt(seat)].bot.get();
        BotGame game(setup, seated);
        QDeadlineTimer nextReport(reportEvery);
        for (int placed = 1; placed <= m_pieces && !game.match().isOver(); ++placed) {
            game.playTo(placed);
            if (nextReport.hasExpired()) {
                report(number, tr("still in play at piece %1").arg(placed));
                nextReport.setRemainingTime(reportEvery);
            }
        }

        for (Seat seat = 0; seat < seats; ++seat) {
            Side& side = m_sides[sideAt(seat)];
            side.pieces += game.match().game(seat).stats().pieces;
            side.attack += game.match().game(seat).stats().attack;
            side.time += game.timeTaken(seat);
        }
        for (const BotGame::Forfeit& forfeit : game.forfeits()) {
            Side& side = m_sides[sideAt(forfeit.seat)];
            side.forfeits += side.bot->isBroken() ? 1 : 0;
            printErrorLine(BotOptions::forfeitMessage(side.title(), forfeit.cause));
        }
        if (const auto winner = game.match().winner()) {
            m_series.add(sideAt(*winner));
            report(number, tr("%1 wins at piece %2")
                               .arg(m_sides[sideAt(*winner)].title(),
                                    QString::number(game.match().game(*winner).stats().pieces)));
        } else {
            m_series.add(std::nullopt);
            report(number, tr("a draw"));
        }
        if (m_folder.isEmpty())
            return Done{};
        const QString name = QStringLiteral("%1-%2.lfr").arg(m_setup.seed).arg(number + 1);
        return saveReplay(QDir(m_folder).filePath(name), game.replay());
    }

    void report(int number, const QString& news) const
    {
        QStringList wins;
        for (std::size_t side = 0; side < m_sides.size(); ++side)
            wins.append(m_sides[side].label + ' ' + QString::number(m_series.wins[side]));
        const QString standing = tr("%1, drawn %2").arg(wins.join(", ")).arg(m_series.draws);
        printErrorLine(
            tr("Game %1 of %2: %3. %4").arg(number + 1).arg(m_games).arg(news, standing));
    }

    [[nodiscard]] QJsonObject result() const
    {
        const auto each = [this](auto figure) {
            QJsonArray figures;
            for (const Side& side : m_sides)
                figures.append(figure(side));
            return figures;
        };
        QJsonArray wins;
        std::ranges::copy(m_series.wins, std::back_inserter(wins));
        const auto [low, high] = m_series.interval(0);
        return {{"bots", each([](const Side& side) { return side.bot->name(); })},
                {"seed", QString::number(m_setup.seed)},
                {"wins", wins},
                {"draws", m_series.draws},
                {"score", rounded(m_series.score(0))},
                {"interval", QJsonArray{rounded(low), rounded(high)}},
                {"forfeits", each([](const Side& side) { return side.forfeits; })},
                {"attack_per_piece", each([](const Side& side) {
                     return rounded(1.0 * side.attack / std::max<qint64>(side.pieces, 1));
                 })},
                {"ms_per_piece",
                 each([](const Side& side) { return millisEach(side.time, side.pieces); })}};
    }

    static constexpr Millis reportEvery{10'000};

    int m_games;
    int m_pieces;
    QString m_folder;
    Setup m_setup;
    std::vector<Side> m_sides;
    Series m_series;
};

const Command matchCommand("match", MatchCommand::summary, MatchCommand::run);

} // namespace
} // namespace luofang
