#include "profile.h"

#include <cmath>

namespace luofang {
namespace {

using Samples = std::span<const Profile::Sample>;
using Reviewed = std::span<const Roster::Entry* const>;

template <class T>
std::span<T> recentOf(std::span<T> all)
{
    return all.last(std::min<std::size_t>(all.size(), Profile::recentGames));
}

Profile::Sample totalOf(Samples samples)
{
    Profile::Sample total{.base = 0};
    for (const Profile::Sample& sample : samples) {
        total.amount += sample.amount;
        total.base += sample.base;
    }
    return total;
}

double meanOf(Samples samples)
{
    const Profile::Sample total = totalOf(samples);
    return total.amount / total.base;
}

std::optional<Profile::Trend> trendOf(Samples samples, Profile::Trend::Way ifRising)
{
    using Way = Profile::Trend::Way;
    constexpr std::size_t fewestGames = 6;
    if (samples.size() < fewestGames)
        return std::nullopt;
    const Samples earlier = samples.first(samples.size() / 2);
    const Samples later = samples.subspan(earlier.size());

    // The variance of each half's ratio, if nothing had changed.
    const double mean = meanOf(samples);
    double variance = 0;
    for (const Samples half : {earlier, later}) {
        const double base = totalOf(half).base;
        for (const Profile::Sample& sample : half) {
            const double deviation = (sample.amount - mean * sample.base) / base;
            variance += deviation * deviation;
        }
    }
    Profile::Trend trend{.earlier = meanOf(earlier), .later = meanOf(later)};
    const double change = trend.later - trend.earlier;
    constexpr double roundingNoise = 1e-9;
    if (std::abs(change) > 2 * std::sqrt(variance) + roundingNoise)
        trend.way = (change > 0) == (ifRising == Way::Better) ? Way::Better : Way::Worse;
    return trend;
}

/// A base of zero means that the game does not have the measure.
std::pair<double, double> partOf(const GameSums& sums, Profile::Measure measure)
{
    using enum Profile::Measure;
    switch (measure) {
    case Accuracy: return {sums.accuracy * sums.pieces, sums.pieces};
    case Finesse: return {100.0 * sums.cleanPieces, sums.keyedPieces};
    case AttackPerPiece: return {sums.attack, sums.pieces};
    case AttackPerMinute:
        return {sums.attack, std::chrono::duration<double, std::ratio<60>>(sums.time).count()};
    case Downstacking: return {sums.garbageCleared, sums.piecesOverGarbage};
    case WinRate:
        return {sums.ending == GameSums::Ending::Won ? 100 : 0,
                sums.ending == GameSums::Ending::Undecided ? 0 : 1};
    }
    return {};
}

Profile::Figure figureOf(Reviewed games, Profile::Measure measure)
{
    // A sprint says nothing of how well someone attacks.
    const bool wantsMatches =
        (measure == Profile::Measure::AttackPerPiece ||
         measure == Profile::Measure::AttackPerMinute) &&
        std::ranges::any_of(games, [](const Roster::Entry* game) { return game->sums->isMatch; });
    Profile::Figure figure;
    for (const Roster::Entry* game : games) {
        const auto [amount, base] = partOf(*game->sums, measure);
        if (base > 0 && (game->sums->isMatch || !wantsMatches))
            figure.samples.push_back({game->seat.playedAtMs, amount, base});
    }
    if (const Samples recent = recentOf(Samples(figure.samples)); !recent.empty()) {
        figure.value = meanOf(recent);
        figure.trend = trendOf(recent, Profile::Trend::Way::Better);
    }
    return figure;
}

std::vector<Profile::Habit> habitsOf(Reviewed games)
{
    std::vector<Profile::Habit> habits;
    // Topping out is where habits lead, and none itself.
    for (std::size_t flaw = indexOf(Flaw::ToppedOut) + 1; flaw < flawCount; ++flaw) {
        Profile::Habit habit{static_cast<Flaw>(flaw)};
        std::vector<Profile::Sample> rates;
        for (const Roster::Entry* game : games) {
            const GameSums::Habit& part = game->sums->habits[flaw];
            habit.moves += part.moves;
            habit.cost += part.loss;
            rates.push_back(
                {.amount = static_cast<double>(part.moves), .base = game->sums->pieces / 100.0});
        }
        if (habit.moves == 0)
            continue;
        habit.cost /= totalOf(rates).base;
        habit.rate = meanOf(rates);
        habit.trend = trendOf(rates, Profile::Trend::Way::Worse);
        habits.push_back(habit);
    }
    std::ranges::stable_sort(habits, std::greater{}, &Profile::Habit::cost);
    habits.resize(std::min<std::size_t>(habits.size(), Profile::mostHabits));
    return habits;
}

std::vector<Profile::OpenerUse> openersOf(Reviewed games)
{
    std::map<std::string, std::vector<const GameSums*>> byId;
    for (const Roster::Entry* game : games) {
        if (!game->sums->opener.empty())
            byId[game->sums->opener].push_back(&*game->sums);
    }
    std::vector<Profile::OpenerUse> openers;
    for (const auto& [id, uses] : byId) {
        Profile::OpenerUse opener{id, static_cast<int>(uses.size())};
        std::vector<Profile::Sample> attacks;
        for (const GameSums* sums : uses) {
            opener.completed += sums->leftOpener ? 0 : 1;
            opener.won += sums->ending == GameSums::Ending::Won ? 1 : 0;
            opener.lost += sums->ending == GameSums::Ending::Lost ? 1 : 0;
            if (sums->openingAttack)
                attacks.push_back({.amount = static_cast<double>(*sums->openingAttack)});
        }
        if (!attacks.empty())
            opener.attack = meanOf(attacks);
        openers.push_back(opener);
    }
    std::ranges::stable_sort(openers, std::greater{}, &Profile::OpenerUse::games);
    return openers;
}

} // namespace

Profile Profile::of(const Roster& roster, const QString& mode)
{
    Profile profile;
    std::vector<const Roster::Entry*> games;
    for (const Roster::Entry& game : roster.games) {
        if (!mode.isEmpty() && game.mode != mode)
            continue;
        if (!game.sums) {
            ++profile.waiting;
        } else if (game.sums->pieces > 0) {
            games.push_back(&game);
            profile.pieces += game.sums->pieces;
        }
    }
    profile.games = static_cast<int>(games.size());
    for (const Measure measure : allMeasures)
        profile.figures[indexOf(measure)] = figureOf(games, measure);
    profile.habits = habitsOf(recentOf(Reviewed(games)));
    profile.openers = openersOf(games);
    return profile;
}

} // namespace luofang
