#include "training_record.h"

#include "drill_deck.h"

namespace luofang {
namespace {

constexpr int trainingVersion = 1;
constexpr int mostCounted = 1'000'000'000;
constexpr double fastestPace = 1000;

void describeOpener(JsonFields& fields, OpenerRecord& record)
{
    fields.text("id", record.id, 64);
    fields.boolean("mine", record.isMine);
    fields.integer("attempts", record.attempts, 0, mostCounted);
    fields.integer("successes", record.successes, 0, mostCounted);
    fields.integer("skill", record.skill, 0, OpenerRecord::fullSkill);
    fields.number("pace", record.pace, 0, fastestPace);
    fields.number("bestPace", record.bestPace, 0, fastestPace);
    fields.integer("passes", record.passes, 0, DrillCard::passesToLearn);
    fields.dateTime("due", record.due, Qt::ISODate);
}

QStringList weakestFirst(std::vector<OpenerRecord> records, auto isWanted)
{
    std::ranges::stable_sort(records, {}, [](const OpenerRecord& record) {
        return std::pair(record.skill, record.passes);
    });
    QStringList ids;
    for (const OpenerRecord& record : records) {
        if (isWanted(record))
            ids.append(record.id);
    }
    return ids;
}

} // namespace

void OpenerRecord::add(const OpenerAttempt& attempt, const QDateTime& now)
{
    isMine |= attempts == 0;
    if (attempts < mostCounted) {
        ++attempts;
        successes += attempt.isBuilt ? 1 : 0;
    }
    if (!attempt.isBuilt) {
        skill = std::max(0, skill - 2);
        passes = 0;
    }
    if (!attempt.isBuilt || !due.isValid())
        due = now;
    if (!attempt.isBuilt)
        return;

    if (attempt.took > Time{}) {
        const double seconds = std::chrono::duration<double>(attempt.took).count();
        const double latest = std::min(attempt.pieces / seconds, fastestPace);
        pace = pace == 0 ? latest : 0.75 * pace + 0.25 * latest;
        bestPace = std::max(bestPace, latest);
    }
    if (attempt.wasHelped)
        return;
    if (attempt.wasFromMemory && isDue(now))
        due = DrillCard::dueAfter(++passes, now);
    skill = std::min(skill + 1, fullSkill);
}

OpenerHelp OpenerRecord::help() const
{
    return std::array{OpenerHelp::Outline, OpenerHelp::NextPiece,
                      OpenerHelp::None}[skill / skillPerHelp];
}

double OpenerRecord::helpStrength() const
{
    return 1 - 0.25 * (skill % skillPerHelp);
}

bool OpenerRecord::isLearnt() const
{
    return passes >= DrillCard::passesToLearn;
}

bool OpenerRecord::isDue(const QDateTime& now) const
{
    return (!due.isValid() || due <= now) && !isLearnt();
}

OpenerRecord TrainingRecord::opener(const QString& id) const
{
    const auto found = std::ranges::find(openers, id, &OpenerRecord::id);
    return found == openers.end() ? OpenerRecord{id} : *found;
}

OpenerRecord& TrainingRecord::editOpener(const QString& id)
{
    const auto found = std::ranges::find(openers, id, &OpenerRecord::id);
    return found == openers.end() ? openers.emplace_back(OpenerRecord{id}) : *found;
}

QStringList TrainingRecord::dueOpeners(const QDateTime& now) const
{
    return weakestFirst(
        openers, [&](const OpenerRecord& record) { return record.isMine && record.isDue(now); });
}

QStringList TrainingRecord::myOpeners() const
{
    return weakestFirst(openers, [](const OpenerRecord& record) { return record.isMine; });
}

void TrainingRecord::describe(JsonFields& fields)
{
    static constexpr std::array<const char*, allClearCourses.size()> courses{"first", "second",
                                                                             "endless"};
    fields.version(trainingVersion);
    fields.list("openers", openers, 1000, describeOpener);
    fields.choice("help", help, {"fading", "outline", "nextPiece", "none"});
    fields.choice("clearCourse", clearCourse, QStringList(courses.begin(), courses.end()));
    fields.object("clearStreaks", [&](JsonFields& each) {
        for (std::size_t i = 0; i < courses.size(); ++i)
            each.integer(courses[i], clearStreaks[i], 0, mostCounted);
    });
    fields.integer("bestCombo", bestCombo, 0, mostCounted);
}

} // namespace luofang
