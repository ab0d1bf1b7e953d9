#include "daily_page.h"

#include "core/base/language.h"
#include "seal_calendar.h"
#include "ui/input/key_labels.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace luofang {
namespace {

QDate thisMonth()
{
    const QDate today = QDate::currentDate();
    return today.addDays(1 - today.day());
}

} // namespace

DailyPage::DailyPage(SettingsStore& /*settings*/, QWidget* parent)
    : Page(parent), m_month(thisMonth()), m_sheet(makeCard(this)),
      m_title(makeLabel(TextRole::Title)), m_streak(makeLabel()),
      m_monthName(makeLabel(TextRole::Heading)), m_earlier(new QPushButton("←")),
      m_later(new QPushButton("→")), m_calendar(new SealCalendar), m_play(new QPushButton),
      m_scores(new QPushButton), m_back(new QPushButton)
{
    setObjectName("dailyPage");
    m_play->setDefault(true);
    m_earlier->setFlat(true);
    m_later->setFlat(true);
    m_monthName->setAlignment(Qt::AlignCenter);

    auto* header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(m_earlier);
    header->addWidget(m_monthName);
    header->addWidget(m_later);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_play, 2);
    buttons->addWidget(m_scores, 1);
    buttons->addWidget(m_back, 1);
    auto* column = new QVBoxLayout(m_sheet);
    column->addLayout(header);
    column->addWidget(m_streak);
    column->addWidget(m_calendar, 1);
    column->addLayout(buttons);
    setFocusProxy(m_play);

    connect(m_earlier, &QPushButton::clicked, this, [this] { turnMonth(-1); });
    connect(m_later, &QPushButton::clicked, this, [this] { turnMonth(1); });
    connect(m_play, &QPushButton::clicked, this, &DailyPage::playRequested);
    connect(m_scores, &QPushButton::clicked, this, &DailyPage::scoresRequested);
    connect(m_back, &QPushButton::clicked, this, &Page::left);
    whenTranslated(this, [this] { refresh(); });
}

void DailyPage::setStanding(const PlayerStanding& standing)
{
    m_standing = standing;
    refresh();
}

void DailyPage::turnMonth(int months)
{
    m_month = std::min(m_month.addMonths(months), thisMonth());
    refresh();
}

void DailyPage::refresh()
{
    const QDate today = QDate::currentDate();
    const int streak = m_standing.streak(today);
    m_title->setText(Names::mode("daily"));
    m_streak->setText(
        streak == 0 ? Names::modeSummary("daily")
        : m_standing.dailies.contains(today)
            ? tr("%n day(s) in a row. New pieces come tomorrow.", nullptr, streak)
            : tr("%n day(s) in a row. Finish today’s game to keep it going.", nullptr, streak));
    //: A month, as for QDate::toString.
    m_monthName->setText(QLocale(currentLanguage()).toString(m_month, tr("MMMM yyyy")));
    m_earlier->setAccessibleName(tr("The month before"));
    m_later->setAccessibleName(tr("The month after"));
    m_calendar->showMonth(m_month, m_standing.dailies);
    m_play->setText(tr("Play today’s game (%1)").arg(keyLabel("Enter")));
    m_scores->setText(tr("High scores"));
    m_back->setText(tr("Back"));
}

void DailyPage::keyPressEvent(QKeyEvent* event)
{
    takeEnterOrEscape(*event, m_play);
}

void DailyPage::resizeEvent(QResizeEvent* /*event*/)
{
    const double scale = growTextWith(*this);
    QRect area({}, (QSize(660, 600) * scale).boundedTo(size() * 0.95));
    area.moveCenter(rect().center());
    m_sheet->layout()->setContentsMargins(QMargins() + area.width() / 26);
    m_sheet->layout()->setSpacing(area.height() / 50);
    m_sheet->setGeometry(area);
}

void DailyPage::showEvent(QShowEvent* /*event*/)
{
    m_month = thisMonth();
    refresh();
}

} // namespace luofang
