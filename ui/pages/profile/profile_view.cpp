#include "profile_view.h"

#include "figure_tile.h"
#include "habit_card.h"
#include "opener_table.h"
#include "profile_texts.h"
#include "ui/dialogs/records/progress_chart.h"
#include "ui/kit/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace luofang {
namespace {

ProgressSeries::Measure chartScaleOf(Profile::Measure measure)
{
    using enum Profile::Measure;
    switch (measure) {
    case Accuracy: return ProgressSeries::Measure::Marks;
    case Finesse: return ProgressSeries::Measure::Share;
    case AttackPerMinute: return ProgressSeries::Measure::PerMinute;
    case WinRate: return ProgressSeries::Measure::Wins;
    default: return ProgressSeries::Measure::PerPiece;
    }
}

} // namespace

ProfileView::ProfileView()
    : m_tileGrid(new QGridLayout), m_meaning(makeLabel(TextRole::Muted)),
      m_chart(new ProgressChart(nullptr)), m_habitTitle(makeLabel(TextRole::Heading)),
      m_noHabits(makeLabel(TextRole::Muted)), m_habitRow(new QHBoxLayout),
      m_openerTitle(makeLabel(TextRole::Heading)), m_openers(new OpenerTable)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(m_tileGrid);
    for (const Profile::Measure measure : Profile::allMeasures) {
        FigureTile* tile = m_tiles.emplace_back(new FigureTile(measure));
        m_tileGrid->addWidget(tile, 0, static_cast<int>(measure));
        tile->setChecked(measure == m_measure);
        connect(tile, &FigureTile::toggled, this, [this, measure](bool isChecked) {
            if (!isChecked)
                return;
            m_measure = measure;
            showChart();
        });
    }
    column->addWidget(m_meaning);
    column->addWidget(m_chart, 1);
    column->addSpacing(4);
    column->addWidget(m_habitTitle);
    column->addWidget(m_noHabits);
    column->addLayout(m_habitRow);
    for (int place = 0; place < Profile::mostHabits; ++place) {
        HabitCard* card = m_habits.emplace_back(new HabitCard);
        m_habitRow->addWidget(card, 1);
        connect(card, &HabitCard::drillClicked, this, &ProfileView::drillClicked);
    }
    column->addSpacing(4);
    column->addWidget(m_openerTitle);
    column->addWidget(m_openers);
}

QWidget* ProfileView::chosenTile() const
{
    return m_tiles[indexOf(m_measure)];
}

void ProfileView::arrange(bool isNarrow, double scale)
{
    const int count = static_cast<int>(m_tiles.size());
    const int across = isNarrow ? count / 2 : count;
    for (int i = 0; i < count; ++i) {
        m_tileGrid->removeWidget(m_tiles[i]);
        m_tileGrid->addWidget(m_tiles[i], i / across, i % across);
        m_tileGrid->setColumnStretch(i, i < across ? 1 : 0);
    }
    m_habitRow->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_chart->setMinimumHeight(qRound(200 * scale));
}

void ProfileView::showProfile(Profile profile)
{
    m_profile = std::move(profile);
    for (const Profile::Measure measure : Profile::allMeasures)
        m_tiles[indexOf(measure)]->showFigure(m_profile.figure(measure));
    showChart();

    m_habitTitle->setText(tr("Habits that cost most"));
    m_noHabits->setText(m_profile.games > 0 ? tr("None: every move was sound.")
                                            : tr("They appear as games are reviewed."));
    m_noHabits->setVisible(m_profile.habits.empty());
    for (int place = 0; place < Profile::mostHabits; ++place) {
        m_habits[place]->setVisible(place < std::ssize(m_profile.habits));
        if (place < std::ssize(m_profile.habits))
            m_habits[place]->showHabit(m_profile.habits[place], place + 1);
    }
    m_openerTitle->setText(tr("Openers"));
    m_openers->showOpeners(m_profile.openers);
    m_openerTitle->setVisible(m_profile.games > 0);
    m_openers->setVisible(m_profile.games > 0);
}

void ProfileView::showChart()
{
    std::vector<ProgressSeries::Step> steps;
    for (const Profile::Sample& sample : m_profile.figure(m_measure).samples)
        steps.push_back({sample.playedAtMs, sample.amount / sample.base, sample.base});
    m_meaning->setText(ProfileTexts::meaning(m_measure));
    m_chart->setAccessibleName(ProfileTexts::name(m_measure));
    m_chart->setSeries(
        ProgressSeries::ofSteps(std::move(steps), chartScaleOf(m_measure)),
        ProfileTexts::lack(m_profile.games > 0 ? m_measure : Profile::Measure::Accuracy));
}

/// Up and Down walk through the column, as a pad needs.
void ProfileView::keyPressEvent(QKeyEvent* event)
{
    const bool isDown = event->key() == Qt::Key_Down;
    if ((isDown && !m_openers->hasFocus()) || event->key() == Qt::Key_Up)
        focusNextPrevChild(isDown);
    else
        event->ignore();
}

} // namespace luofang
