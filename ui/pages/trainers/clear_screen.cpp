#include "clear_screen.h"

#include "core/store/settings_store.h"
#include "ui/audio/audio.h"
#include "ui/kit/theme.h"
#include "ui/text/names.h"

#include <QComboBox>

namespace luofang {
namespace {

/// The cells that are still to be filled.
Mark roomMark(const Board& board, int lines)
{
    Mark mark{.style = Mark::Style::Wash, .color = withAlpha(currentTheme().better, 0.13)};
    for (int y = 0; y < lines; ++y) {
        for (int x = 0; x < board.width(); ++x) {
            if (board.isFree({x, y}))
                mark.cells.push_back({x, y});
        }
    }
    return mark;
}

Mark starOn(const ClearStep& step)
{
    return starMark(step.piece.type, step.cells);
}

} // namespace

ClearScreen::ClearScreen(SettingsStore& settings, Audio& audio, TrainingLog& log, QWidget* parent)
    : TrainerScreen(settings, audio, log, parent), m_course(sideControl<QComboBox>("course")),
      m_giveUp(sideControl("giveUp"))
{
    addChoice(*m_course, allClearCourses.size());
    body().insertWidget(2, m_giveUp);
    stage().view().setFigures([this](const Game&) {
        return QList<Figure>{{tr("Streak"), Names::number(m_streak)},
                             {tr("Best"), Names::number(best())}};
    });

    connect(m_course, &QComboBox::activated, this, [this](int index) {
        settle();
        this->log([index](TrainingRecord& kept) { kept.clearCourse = allClearCourses[index]; });
        open();
    });
    connect(m_giveUp, &QPushButton::clicked, this, &ClearScreen::fail);
    connect(&sandbox(), &Sandbox::placed, this, &ClearScreen::onPlaced);
    connect(&settings, &SettingsStore::changed, this, &ClearScreen::refresh);
    whenTranslated(this, [this] {
        setTitle(tr("Perfect clears"));
        const QStringList courses{tr("The first clear"), tr("The second clear"), tr("Endless")};
        for (int i = 0; i < m_course->count(); ++i)
            m_course->setItemText(i, courses[i]);
        m_course->setAccessibleName(tr("Which clear"));
        m_giveUp->setText(tr("Give up"));
        refresh();
    });
}

int ClearScreen::best() const
{
    return std::max(m_longest, record().clearStreaks[indexOf(m_streakCourse)]);
}

void ClearScreen::open()
{
    m_streakCourse = record().clearCourse;
    m_course->setCurrentIndex(static_cast<int>(m_streakCourse));
    m_streak = 0;
    m_longest = 0;
    deal();
}

void ClearScreen::deal()
{
    // To pass over a hard deal is to fail it.
    if (phase() == Phase::Playing && !m_isDecided)
        m_streak = 0;
    settle();
    setPhase(Phase::Dealing);
    m_worker.run([course = m_streakCourse, setup = freshSetup()](
                     const auto& cancelled) { return clearDeal(course, setup, &cancelled); },
                 [this](const Setup& setup) { startOn(setup); });
    refresh();
}

void ClearScreen::startOn(const Setup& setup)
{
    begin(setup);
    startClear();
}

void ClearScreen::startClear()
{
    m_stops = {{turnStart()}};
    m_piecesBefore = sandbox().tally().pieces;
    m_counts = true;
    m_isDecided = false;
    refresh();
}

void ClearScreen::tryAgain()
{
    const std::size_t stop = phase() == Phase::Over ? m_retryAt : 0;
    if (phase() == Phase::Playing && m_stops.size() > 1 && !m_isDecided)
        m_streak = 0;
    m_counts &= phase() == Phase::Playing && m_stops.size() == 1;
    m_isDecided |= phase() == Phase::Over;
    if (phase() == Phase::Over)
        m_worker.cancel();
    m_stops.erase(m_stops.begin() + static_cast<std::ptrdiff_t>(stop) + 1, m_stops.end());
    m_stops.back().played.reset();
    setPhase(Phase::Playing);
    sandbox().rewindTo(m_piecesBefore + static_cast<int>(stop));
    refresh();
}

void ClearScreen::onPlaced(const Event& locked)
{
    const int lines = m_stops.back().lines - locked.lock.clear.lines;
    m_stops.back().played = locked.cells;
    m_result->clear();
    const Game next = turnStart();
    if (next.board().isEmpty()) {
        onCleared();
    } else if (next.board().stackHeight() > lines) {
        fail();
    } else {
        m_stops.push_back({next, lines});
        refresh();
    }
}

void ClearScreen::onCleared()
{
    m_streak += m_counts ? 1 : 0;
    m_longest = std::max(m_longest, m_streak);
    const auto praise = [counts = m_counts] {
        return counts ? tr("Perfect clear!") : tr("A perfect clear, with help. It does not count.");
    };
    if (m_streakCourse != ClearCourse::Endless) {
        m_retryAt = 0;
        settle();
        setPhase(Phase::Over);
        refresh();
    } else {
        // The player goes on at once. Nearly all pieces will do, and the search takes a moment.
        startClear();
        m_worker.run(
            [setup = m_stops.front().game.setup()](const auto& cancelled) {
                const Setup dealt = clearableDeal(setup, &cancelled);
                return dealt == setup ? std::nullopt : std::optional(dealt);
            },
            [this](const std::optional<Setup>& dealt) {
                if (!dealt)
                    return;
                startOn(*dealt);
                m_result->say(
                    [] { return tr("Those pieces allowed no clear, so here are others."); });
            });
    }
    m_result->say(praise, Remark::Tone::Good);
}

void ClearScreen::fail()
{
    stage().setFocus();
    stage().audio().play(Sound::Failure);
    m_retryAt = 0;
    settle();
    setPhase(Phase::Over);
    std::vector<ClearProblem> problems;
    problems.reserve(m_stops.size());
    for (const Stop& stop : m_stops)
        problems.push_back(ClearProblem::ahead(stop.game, stop.lines));
    m_worker.run(
        [rules = sandbox().rules(), problems](const auto& cancelled) {
            return whereClearWasLost(rules, problems, &cancelled);
        },
        [this](const std::optional<LostClear>& lost) { showLoss(lost); });
    m_streak = 0;
    m_result->say([] { return tr("No perfect clear this time."); }, Remark::Tone::Bad);
    refresh();
}

void ClearScreen::showLoss(const std::optional<LostClear>& lost)
{
    if (!lost)
        return;
    m_retryAt = lost->move;
    const Stop& stop = m_stops[m_retryAt];
    showMistake(stop.game, stop.played, starOn(lost->solution.front()));
    m_result->say(
        [move = lost->move + 1, wasPlayed = stop.played.has_value()] {
            return wasPlayed
                       ? tr("The clear was lost at move %1. The star marks a move that kept it.")
                             .arg(move)
                       : tr("It could still be cleared. The star marks the next move.");
        },
        Remark::Tone::Bad);
    refresh();
}

void ClearScreen::hint()
{
    m_counts = false;
    stage().audio().play(Sound::Hint);
    m_hints.run([rules = sandbox().rules(),
                 problem = ClearProblem::ahead(m_stops.back().game, m_stops.back().lines)](
                    const auto& cancelled) { return findPerfectClear(rules, problem, &cancelled); },
                [this](const std::optional<ClearSteps>& steps) {
                    if (!steps) {
                        fail();
                        return;
                    }
                    sandbox().rewindTo(sandbox().tally().pieces); // takes back a hold
                    stage().setMarks(PracticeStage::Layer::Drill, {starOn(steps->front())});
                });
}

void ClearScreen::settle()
{
    if (m_longest > record().clearStreaks[indexOf(m_streakCourse)]) {
        log([this](TrainingRecord& kept) {
            int& longest = kept.clearStreaks[indexOf(m_streakCourse)];
            longest = std::max(longest, m_longest);
        });
    }
}

void ClearScreen::refresh()
{
    const bool isPlaying = phase() == Phase::Playing;
    m_hints.cancel();
    m_giveUp->setEnabled(isPlaying);
    m_again->setText(phase() == Phase::Over && m_retryAt > 0 ? tr("From there") : tr("Try again"));
    const QStringList briefs{
        tr("Fill the four shaded rows, and leave nothing. Every deal can be solved."),
        tr("A first clear has left these pieces of the second bag. Fill the four shaded rows."),
        tr("One clear after another, with the pieces as they come.")};
    m_brief->say(briefs[static_cast<int>(m_streakCourse)], Remark::Tone::Muted);
    std::vector<Mark> marks;
    if (isPlaying)
        marks.push_back(roomMark(m_stops.back().game.board(), m_stops.back().lines));
    stage().setMarks(PracticeStage::Layer::Target, std::move(marks));
    stage().setMarks(PracticeStage::Layer::Drill, {});
}

} // namespace luofang
