#include "move_stage.h"

#include "core/coach/game_reviewer.h"
#include "mark_key.h"
#include "review_graph.h"
#include "ui/board/game_view.h"
#include "ui/kit/page.h"
#include "ui/kit/widgets.h"
#include "ui/stage/board_stage.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QToolButton>

#include <span>

namespace luofang {

MoveStage::MoveStage(SettingsStore& settings, Page& page)
    : m_views(new QTabBar), m_stage(new BoardStage(m_feed, settings, nullptr, page)),
      m_key(new MarkKey), m_graph(new ReviewGraph), m_previousMistake(new QToolButton),
      m_previous(new QToolButton), m_place(makeLabel(TextRole::Muted)), m_next(new QToolButton),
      m_nextMistake(new QToolButton)
{
    m_views->setObjectName("views");
    m_views->addTab({});
    m_views->addTab({});
    m_views->setDrawBase(false);
    m_views->setUsesScrollButtons(false);
    m_views->setElideMode(Qt::ElideRight);
    m_stage->setPlayers(0);
    m_stage->setFeatured(true);
    connect(m_stage, &BoardStage::commanded, &page, &Page::command);
    m_stage->setFigures([](const Game& game) { return Figures::of(game).mid(0, 3); });
    m_place->setObjectName("place");
    m_place->setAlignment(Qt::AlignCenter);
    m_place->setWordWrap(false);
    m_previous->setText("‹");
    m_next->setText("›");
    m_previous->setMinimumWidth(28);
    m_next->setMinimumWidth(28);

    connect(m_views, &QTabBar::currentChanged, this, &MoveStage::redraw);
    connect(m_graph, &ReviewGraph::picked, this, &MoveStage::picked);
    connect(m_previous, &QAbstractButton::clicked, this, [this] { step(-1); });
    connect(m_next, &QAbstractButton::clicked, this, [this] { step(1); });
    connect(m_previousMistake, &QAbstractButton::clicked, this, [this] { stepToMistake(-1); });
    connect(m_nextMistake, &QAbstractButton::clicked, this, [this] { stepToMistake(1); });

    auto* walk = new QHBoxLayout;
    walk->setSpacing(4);
    walk->addWidget(m_previousMistake);
    walk->addWidget(m_previous);
    walk->addWidget(m_place, 1);
    walk->addWidget(m_next);
    walk->addWidget(m_nextMistake);

    QFrame* course = makeCard();
    auto* charted = new QVBoxLayout(course);
    charted->setContentsMargins(8, 3, 8, 8);
    charted->setSpacing(0);
    charted->addWidget(m_graph, 1);
    charted->addLayout(walk);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(m_views, 0, Qt::AlignHCenter);
    column->addWidget(m_stage, 6);
    column->addWidget(m_key);
    column->addWidget(course, 1);
    whenTranslated(this, [this] { setTexts(); });
}

void MoveStage::setTexts()
{
    m_views->setAccessibleName(tr("What the board shows"));
    m_views->setTabText(0, tr("Your move"));
    m_views->setTabText(1, tr("What follows"));
    m_views->setToolTip(tr("Switch between the two (E)"));
    m_previousMistake->setText(m_narrow ? "«" : tr("« Mistake"));
    m_nextMistake->setText(m_narrow ? "»" : tr("Mistake »"));
    const auto describe = [](QWidget* button, const QString& name, const QKeySequence& keys) {
        button->setAccessibleName(name);
        button->setToolTip(tr("%1 (%2)").arg(name, keys.toString(QKeySequence::NativeText)));
    };
    describe(m_previous, tr("Previous move"), Qt::Key_Left);
    describe(m_next, tr("Next move"), Qt::Key_Right);
    describe(m_previousMistake, tr("Previous mistake"), Qt::SHIFT | Qt::Key_Left);
    describe(m_nextMistake, tr("Next mistake"), Qt::SHIFT | Qt::Key_Right);
}

void MoveStage::setRivals(std::vector<Replay::Player> rivals)
{
    m_rivals.clear();
    for (Replay::Player& rival : rivals)
        m_rivals.emplace_back(rival.name, Timeline(std::move(rival.recording)));
}

void MoveStage::showBoards(const Game& own)
{
    std::vector<Game> games{own};
    for (const auto& [name, timeline] :
         std::span(m_rivals).first(m_hidesRivals ? 0 : m_rivals.size())) {
        m_stage->view(static_cast<Seat>(games.size())).setTitle(name);
        games.push_back(timeline.gameAt(own.now()));
    }
    m_feed.show(std::move(games));
}

void MoveStage::setNarrow(bool narrow, bool hidesRivals)
{
    if (m_narrow == narrow && m_hidesRivals == hidesRivals)
        return;
    m_narrow = narrow;
    m_hidesRivals = hidesRivals;
    setTexts();
    redraw();
}

void MoveStage::showMove(const GameReviewer* reviewer, int move)
{
    const bool isAnother = std::exchange(m_reviewer, reviewer) != reviewer;
    m_move = move;
    if (isAnother)
        m_views->setCurrentIndex(0);
    redraw();
}

void MoveStage::redraw()
{
    m_graph->showReview(m_reviewer, m_move);
    const bool hasMove = m_move >= 0;
    m_previous->setEnabled(m_move > 0);
    m_next->setEnabled(hasMove && m_move + 1 < m_reviewer->reviewed());
    m_previousMistake->setEnabled(mistakeFrom(-1) >= 0);
    m_nextMistake->setEnabled(mistakeFrom(1) >= 0);
    m_place->clear();
    m_key->showMeanings({});
    m_stage->view().board()->setPieceVisible(false);
    if (m_reviewer == nullptr)
        return;

    if (!hasMove) {
        showBoards(m_reviewer->turns().last);
        m_stage->view().board()->setMarks({});
        return;
    }
    const QString place = m_narrow ? "%1 / %2" : tr("Move %1 of %2");
    m_place->setText(place.arg(Names::number(m_move + 1), Names::number(m_reviewer->total())));
    const Game turn = m_reviewer->turns().at(m_move).situation;
    const MoveView view = m_views->currentIndex() == 0 ? MoveView::Played : MoveView::Better;
    showBoards(turn);
    const Judgement& judgement = m_reviewer->moves()[m_move].judgement;
    std::vector<Mark> marks = marksOf(turn.board(), judgement, view);
    const FieldSize& field = turn.rules().field;
    std::ranges::move(rulerOver(marks, field.width, field.height), std::back_inserter(marks));
    m_stage->view().board()->setMarks(std::move(marks));
    m_key->showMeanings(meaningsOf(judgement, view));
}

int MoveStage::mistakeFrom(int direction) const
{
    if (m_move < 0)
        return -1;
    for (int move = m_move + direction; move >= 0 && move < m_reviewer->reviewed();
         move += direction) {
        if (isMistake(m_reviewer->moves()[move].judgement.verdict))
            return move;
    }
    return -1;
}

void MoveStage::step(int direction)
{
    if ((direction < 0 ? m_previous : m_next)->isEnabled())
        emit picked(m_move + direction);
}

void MoveStage::stepToMistake(int direction)
{
    if (const int move = mistakeFrom(direction); move >= 0)
        emit picked(move);
}

void MoveStage::switchView()
{
    m_views->setCurrentIndex(1 - m_views->currentIndex());
}

} // namespace luofang
