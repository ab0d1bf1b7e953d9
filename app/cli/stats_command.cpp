#include "command.h"
#include "core/book/own_openers.h"
#include "core/coach/coach_words.h"
#include "core/profile/profile.h"
#include "core/profile/review_queue.h"
#include "core/store/settings_store.h"
#include "progress_clock.h"

#include <QEventLoop>

#include <cmath>

namespace luofang {
namespace {

class StatsCommand {
    Q_DECLARE_TR_FUNCTIONS(StatsCommand)

public:
    static QString summary()
    {
        return tr("Sum up a player's stored games, reviewing those that are new.");
    }

    static int run(Arguments& arguments)
    {
        arguments.option(
            "name", tr("Whose games. By default your own, or else those of the commonest name."),
            "NAME");
        arguments.parse();

        const Settings settings = SettingsStore().get();
        StoredReviews reviews;
        ReviewQueue queue(reviews, {historyPath(), FolderLock::patience});
        queue.setOwnNames(settings.playerName, settings.onlineNames);
        if (arguments.has("name"))
            queue.setName(arguments.text("name"));
        reviewAll(queue);

        if (!queue.trouble().isEmpty())
            arguments.badData(queue.trouble());
        if (!reviews.trouble().isEmpty())
            printErrorLine(tr("The reviews could not be stored. %1").arg(reviews.trouble()));
        printJson(report(*queue.roster()));
        return 0;
    }

private:
    static void reviewAll(ReviewQueue& queue)
    {
        ProgressClock clock;
        QEventLoop loop;
        QObject::connect(&queue, &ReviewQueue::progressed, &loop, [&] {
            if (!clock.isDue())
                return;
            const auto games = std::ssize(queue.roster()->games);
            printErrorLine(tr("Reviewing game %1 of %2")
                               .arg(games - queue.roster()->waiting() + 1)
                               .arg(games));
        });
        QObject::connect(&queue, &ReviewQueue::rescued, &queue, printErrorLine);
        QObject::connect(&queue, &ReviewQueue::finished, &loop, &QEventLoop::quit);
        queue.setOccasion(ReviewQueue::Occasion::Command);
        while (queue.isActive()) {
            loop.exec();
            // The last write may yet find the file damaged, and the queue then begins again.
            queue.reviews().flush();
            QCoreApplication::processEvents();
        }
    }

    static QJsonValue rounded(std::optional<double> value)
    {
        return value ? QJsonValue(std::round(*value * 1000) / 1000) : QJsonValue();
    }

    static QJsonValue trendJson(const std::optional<Profile::Trend>& trend)
    {
        if (!trend)
            return {};
        constexpr std::array ways{"steady", "better", "worse"};
        return QJsonObject{{"way", ways[indexOf(trend->way)]},
                           {"earlier", rounded(trend->earlier)},
                           {"later", rounded(trend->later)}};
    }

    static QJsonArray habitsJson(const Profile& profile)
    {
        QJsonArray habits;
        for (const Profile::Habit& habit : profile.habits) {
            habits.append(QJsonObject{{"flaw", flawIds()[static_cast<int>(habit.flaw)]},
                                      {"habit", CoachWords::habit(habit.flaw)},
                                      {"advice", CoachWords::advice(habit.flaw)},
                                      {"moves", habit.moves},
                                      {"rate", rounded(habit.rate)},
                                      {"cost", rounded(habit.cost)},
                                      {"trend", trendJson(habit.trend)}});
        }
        return habits;
    }

    static QJsonArray openerUsesJson(const Profile& profile)
    {
        QJsonArray openers;
        for (const Profile::OpenerUse& opener : profile.openers) {
            openers.append(QJsonObject{{"id", QString::fromStdString(opener.id)},
                                       {"name", openerName(opener.id)},
                                       {"games", opener.games},
                                       {"completed", opener.completed},
                                       {"won", opener.won},
                                       {"lost", opener.lost},
                                       {"attack", rounded(opener.attack)}});
        }
        return openers;
    }

    static QJsonObject report(const Roster& roster)
    {
        const Profile profile = Profile::of(roster);
        QJsonArray names;
        for (const Roster::Name& name : roster.names)
            names.append(name.name);
        QJsonObject result{{"name", roster.name ? QJsonValue(*roster.name) : QJsonValue()},
                           {"names", names},
                           {"engine", engineVersion},
                           {"games", profile.games},
                           {"pieces", profile.pieces},
                           {"habits", habitsJson(profile)},
                           {"openers", openerUsesJson(profile)}};

        constexpr std::array<const char*, Profile::allMeasures.size()> ids{
            "accuracy",          "finesse",      "attack_per_piece",
            "attack_per_minute", "downstacking", "win_rate"};
        QJsonObject trends;
        QJsonObject series;
        for (const Profile::Measure measure : Profile::allMeasures) {
            const Profile::Figure& figure = profile.figure(measure);
            const QString id = ids[indexOf(measure)];
            result[id] = rounded(figure.value);
            trends[id] = trendJson(figure.trend);
            QJsonArray points;
            for (const Profile::Sample& sample : figure.samples) {
                const auto when = QDateTime::fromMSecsSinceEpoch(sample.playedAtMs).toUTC();
                points.append(
                    QJsonArray{when.toString(Qt::ISODate), rounded(sample.amount / sample.base)});
            }
            series[id] = points;
        }
        result["trends"] = trends;
        result["over_time"] = series;
        return result;
    }
};

const Command statsCommand("stats", StatsCommand::summary, StatsCommand::run);

} // namespace
} // namespace luofang
