#include "player_standing.h"

#include "core/store/history.h"
#include "core/training/drill_deck.h"
#include "core/training/lesson_progress.h"
#include "core/training/puzzle.h"

namespace luofang {

PlayerStanding PlayerStanding::read(const Setup& chosen)
{
    PlayerStanding standing;
    History history(historyPath(), History::Manner::Listing);
    standing.best = history.best(chosen);
    if (const auto games = history.find())
        standing.games = static_cast<int>(games->size());
    if (const auto days = history.days({}, "daily")) {
        for (const int day : *days)
            standing.dailies.insert(Category::dateOf(day));
    }

    const std::vector<Puzzle>& lessons = tutorialChapter().puzzles;
    standing.lessons = static_cast<int>(lessons.size());
    if (LessonProgress progress; progress.peek()) {
        standing.lessonsDone = static_cast<int>(std::ranges::count_if(
            lessons, [&](const Puzzle& lesson) { return progress.isSolved(lesson.id); }));
    }
    if (DrillDeck deck; deck.peek())
        standing.drillsDue = static_cast<int>(deck.due().size());
    return standing;
}

int PlayerStanding::streak(QDate today) const
{
    const QDate last = dailies.contains(today) ? today : today.addDays(-1);
    int days = 0;
    while (dailies.contains(last.addDays(-days)))
        ++days;
    return days;
}

} // namespace luofang
