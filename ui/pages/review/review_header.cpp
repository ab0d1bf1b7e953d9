#include "review_header.h"

#include "core/coach/game_reviewer.h"
#include "core/formats/replay_file.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>

namespace luofang {

ReviewHeader::ReviewHeader(QWidget* parent)
    : QWidget(parent), m_back(new QPushButton), m_title(makeLabel(TextRole::Heading)),
      m_game(makeLabel(TextRole::Muted)), m_seat(new QComboBox), m_progress(new QProgressBar),
      m_stop(new QPushButton), m_drills(new QPushButton), m_fightOn(new QPushButton)
{
    m_stop->setObjectName("stop");
    m_drills->setObjectName("drills");
    m_game->setWordWrap(false);
    m_game->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_seat->setMaximumWidth(160);
    m_seat->setMinimumWidth(90);
    m_progress->setMinimumSize(30, 6);
    m_progress->setMaximumSize(140, 6);
    m_progress->setTextVisible(false);
    connect(m_back, &QPushButton::clicked, this, &ReviewHeader::backClicked);
    connect(m_seat, &QComboBox::activated, this, &ReviewHeader::seatChosen);
    connect(m_stop, &QPushButton::clicked, this, &ReviewHeader::stopOrResumeClicked);
    connect(m_fightOn, &QPushButton::clicked, this, &ReviewHeader::fightOnClicked);
    connect(m_drills, &QPushButton::clicked, this, &ReviewHeader::drillsClicked);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(12);
    row->addWidget(m_back);
    row->addWidget(m_title);
    row->addWidget(m_game, 1);
    row->addStretch();
    for (QWidget* widget :
         std::array<QWidget*, 5>{m_seat, m_progress, m_stop, m_fightOn, m_drills}) {
        row->addWidget(widget);
        widget->hide();
    }
    whenTranslated(this, [this] {
        m_back->setText(tr("Back"));
        m_title->setText(tr("Review"));
        m_seat->setAccessibleName(tr("Whose moves"));
        m_progress->setAccessibleName(tr("Progress of the review"));
        m_fightOn->setText(tr("Play on"));
        m_fightOn->setToolTip(tr("Play the round on from this move (G)"));
        m_drills->setToolTip(tr("This game’s worst mistakes are in your drill deck (D)"));
    });
}

void ReviewHeader::setNarrow(bool narrow)
{
    m_game->setHidden(narrow);
    m_title->setHidden(narrow);
}

void ReviewHeader::showPlayers(const Replay& replay, int seat)
{
    m_seat->clear();
    m_seat->addItems(Names::players(replay));
    m_seat->setCurrentIndex(seat);
    m_seat->setVisible(replay.players.size() > 1);
}

void ReviewHeader::showProgress(const GameReviewer& reviewer, int filed)
{
    const Game& last = reviewer.turns().last;
    m_game->setText(Names::game(last.setup()) + " · " + Names::time(last.now(), false));
    m_progress->setRange(0, reviewer.total());
    m_progress->setValue(reviewer.reviewed());
    m_progress->setVisible(!reviewer.isComplete());
    m_stop->setText(reviewer.isRunning() ? tr("Stop") : tr("Resume"));
    m_stop->setVisible(!reviewer.isComplete());
    m_drills->setText(tr("Drill %n mistake(s)", nullptr, filed));
    m_drills->setVisible(filed > 0);
    m_fightOn->setVisible(m_seat->count() > 1 && reviewer.isComplete());
}

} // namespace luofang
