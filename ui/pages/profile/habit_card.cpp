#include "habit_card.h"

#include "core/coach/coach_words.h"
#include "profile_texts.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

#include <QBoxLayout>

namespace luofang {

HabitCard::HabitCard()
    : m_title(makeLabel(TextRole::Heading)), m_rate(makeLabel()), m_trend(makeLabel()),
      m_advice(makeLabel(TextRole::Muted)), m_drill(new QPushButton)
{
    m_title->setWordWrap(true);
    m_advice->setAlignment(Qt::AlignTop);
    m_drill->setObjectName("drill");
    connect(m_drill, &QPushButton::clicked, this, [this] { emit drillClicked(m_flaw); });

    QFrame* card = makeCard();
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(14, 10, 14, 12);
    column->setSpacing(4);
    for (QLabel* label : {m_title, m_rate, m_trend})
        column->addWidget(label);
    column->addWidget(m_advice, 1);
    column->addSpacing(4);
    column->addWidget(m_drill);
    (new QVBoxLayout(this))->addWidget(card);
    layout()->setContentsMargins({});
}

void HabitCard::showHabit(const Profile::Habit& habit, int place)
{
    m_flaw = habit.flaw;
    m_title->setText(QString("%1. %2").arg(place).arg(CoachWords::habit(habit.flaw)));
    m_rate->setText(tr("%1 times in 100 pieces").arg(Names::decimal(habit.rate, 1)));
    m_trend->setText(ProfileTexts::habitTrend(habit.trend));
    QPalette colors;
    colors.setColor(QPalette::WindowText, ProfileTexts::colorOf(habit.trend));
    m_trend->setPalette(colors);
    m_advice->setText(CoachWords::advice(habit.flaw));
    m_drill->setText(tr("Drill it"));
    m_drill->setAccessibleDescription(m_title->text());
}

} // namespace luofang
