#include "game_view.h"

#include "core/match/match_feed.h"
#include "figure_panel.h"
#include "garbage_gauge.h"
#include "notice.h"
#include "piece_panel.h"
#include "school_panel.h"
#include "streak_panel.h"
#include "ui/kit/clipping.h"
#include "ui/kit/theme.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

#include <QPaintEvent>
#include <QPainter>
#include <QtMath>

#include <cmath>

namespace luofang {
namespace {

PiecePanel::Item previewOf(const Rules& rules, Upcoming piece, bool sideways)
{
    Cells shape = rules.system().shape(piece.type, piece.rotation);
    if (sideways) {
        for (Point& p : shape)
            p = {p.y, -p.x};
        std::ranges::sort(shape);
    }
    return {shape, cellOf(piece.type)};
}

/// How soon the picture of a running game changes, if nothing happens in it.
Millis nextChange(const Game& game)
{
    constexpr Millis smooth{47}; ///< not round, so that every digit of the clock moves
    constexpr Millis second{1000};
    const GameState& state = game.state();
    if (state.phase == Phase::Countdown || state.timers.lockAt != never ||
        Figures::isTimedFinely(game.mode()))
        return smooth;
    return second - Millis{toMillis(game.now())} % second + Millis{2};
}

/// What a lock is called out with: its attack or its points, whichever the mode is played for.
QString gainOf(const Event& lock, const Game& before, const Game& after)
{
    const bool attacks = after.mode().aim == Aim::Attack;
    const qint64 gain = attacks ? lock.lock.attack : after.stats().score - before.stats().score;
    return gain > 0 && !after.mode().isRankedByTime() ? '+' + Names::number(gain) : QString();
}

/// The ground round the well, for the effects that leave it.
class Margin : public QWidget {
public:
    explicit Margin(GameView& view) : QWidget(&view), m_view(view)
    {
        setObjectName("margin");
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        BoardWidget& board = *m_view.board();
        QPainter painter(this);
        drawInParts(painter, event->region(), [&](const QRect& part) {
            painter.translate(board.pos());
            board.paintMargin(painter, part.translated(-board.pos()));
        });
    }

private:
    GameView& m_view;
};

class Shade : public QWidget {
public:
    explicit Shade(QWidget* parent) : QWidget(parent) { hide(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).fillRect(rect(), withAlpha(currentTheme().window, 0.65));
    }
};

} // namespace

GameView::GameView(QWidget* parent)
    : QWidget(parent), m_figures(new FigurePanel(this)), m_school(new SchoolPanel(this)),
      m_legend(new LegendPanel(LegendPanel::Ground::Scenery, this)),
      m_streaks(new StreakPanel(this)), m_margin(new Margin(*this)),
      m_gauge(new GarbageGauge(this)), m_hold(new PiecePanel(this)), m_queue(new PiecePanel(this)),
      m_board(new BoardWidget(this)), m_notice(new Notice(this)),
      m_title(makeLabel(TextRole::Heading, this)), m_shade(new Shade(this))
{
    connect(m_board, &BoardWidget::marginChanged, this,
            [this](const QRect& area) { m_margin->update(area.translated(m_board->pos())); });
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 180);
    m_title->setAlignment(Qt::AlignCenter);
    m_clock.setSingleShot(true);
    m_clock.setTimerType(Qt::PreciseTimer);
    connect(&m_clock, &QTimer::timeout, this, &GameView::showFollowed);
    whenTranslated(this, [this] {
        m_board->setAccessibleName(tr("Well"));
        m_figures->setAccessibleName(tr("Figures"));
        m_legend->setAccessibleName(tr("Keys"));
        refreshPanels();
    });
}

void GameView::setLook(const Look& look)
{
    m_look = look;
    m_board->setLook(look);
    refreshPanels();
    arrange();
}

void GameView::showGame(const Game& game)
{
    const bool isAnother = !m_game || &m_game->setup() != &game.setup();
    m_game = game;
    m_board->showGame(game);
    refreshPanels();
    if (isAnother)
        arrange();
    placeShade();
}

void GameView::placeShade()
{
    const bool isOut =
        m_fadesWhenOut && m_game && m_game->isOver() && m_game->state().outcome != Outcome::Won;
    m_shade->setGeometry(isOut ? m_board->geometry() : QRect());
    m_shade->setVisible(isOut);
}

void GameView::playEvent(const Event& event, const Game& after)
{
    const bool gains = event.kind == EventKind::Locked && m_game;
    m_board->playEvent(event, gains ? gainOf(event, *m_game, after) : QString());
}

void GameView::follow(const MatchFeed* feed, Seat seat)
{
    m_feed = feed;
    m_seat = seat;
    connect(feed, &MatchFeed::stepped, this, &GameView::showFollowed);
    connect(feed, &QObject::destroyed, this, [this] { m_feed = nullptr; });
    connect(feed, &MatchFeed::happened, this, [this](Seat from, const Event& event) {
        // Steering has no effects, and nothing may come between it and its picture.
        if (from == m_seat && event.kind >= EventKind::HardDropped)
            playEvent(event, m_feed->shown(m_seat));
    });
    showFollowed();
}

void GameView::showFollowed()
{
    m_clock.stop();
    if (m_feed == nullptr || m_seat >= m_feed->seatCount())
        return;
    showGame(m_feed->shown(m_seat));
    if (m_feed->isLive() && !m_game->isOver())
        m_clock.start(nextChange(*m_game));
}

void GameView::setFigures(FigureSource source)
{
    m_figureSource = std::move(source);
    refreshFigures();
}

void GameView::refreshFigures()
{
    m_figures->setFigures(m_game && m_figureSource ? m_figureSource(*m_game) : QList<Figure>{});
    const bool hasSchool = m_game && m_figureSource && m_look.figures.school && !m_compact;
    m_school->setFigures(hasSchool ? SchoolFigures::of(*m_game) : SchoolFigures{});
}

int GameView::previewsUnder(const Rules& rules) const
{
    return std::min(rules.can.previews, m_look.previews);
}

QList<Figure> GameView::figures() const
{
    return m_figures->figures();
}

void GameView::setLegend(const QList<LegendPanel::Entry>& entries)
{
    const bool moves = entries.size() != m_legend->entries().size();
    m_legend->setEntries(entries);
    if (moves)
        arrange();
}

void GameView::setTitle(const QString& title, const QString& seal)
{
    m_titleSeal = seal;
    if (std::exchange(m_titleText, title) != title)
        arrange();
}

void GameView::say(const QString& notice)
{
    m_notice->say(notice);
}

void GameView::setCompact(bool compact)
{
    if (std::exchange(m_compact, compact) != compact)
        arrange();
}

void GameView::setMarksBags(bool marks)
{
    m_marksBags = marks;
    refreshPanels();
}

void GameView::setVeiled(bool veiled)
{
    m_veiled = veiled;
    m_board->setVeiled(veiled);
    refreshPanels();
}

void GameView::refreshPanels()
{
    if (!m_game)
        return;
    const Rules& rules = m_game->rules();
    const GameState& state = m_game->state();
    const int rows = rules.spawn.randomState || m_look.sideways ? 4 : 2;

    PiecePanel::Content hold{tr("Hold"), rules.can.hold ? 1 : 0, rows,
                             {},         state.holdUsed,         m_look.patterns};
    if (state.hold && !m_veiled)
        hold.items.push_back(previewOf(rules, {*state.hold}, m_look.sideways));
    m_hold->setContent(std::move(hold));

    PiecePanel::Content queue{tr("Next"), previewsUnder(rules), rows, {}, false, m_look.patterns};
    for (const Upcoming& piece : state.preview) {
        if (!m_veiled && std::ssize(queue.items) < queue.places)
            queue.items.push_back(previewOf(rules, piece, m_look.sideways));
    }
    if (const auto left = m_game->leftInBag(); m_marksBags && left && *left < queue.places)
        queue.bagEndsAfter = left;
    m_queue->setContent(std::move(queue));

    const bool inPlay = !m_veiled && !m_game->isOver();
    const bool countsStreaks = rules.scoring.combo > 0 || m_game->mode().aim == Aim::Attack;
    m_streaks->setStreak(inPlay && countsStreaks ? state.streak : Streak{});
    m_gauge->setRows(inPlay ? state.garbage.rows() : 0);
    refreshFigures();
}

bool GameView::hasGauge() const
{
    return currentTheme().isPainterly() && !m_compact && !m_look.sideways;
}

/// Everything is measured in units of about one standard cell. The well takes all the room that it
/// can, and the side columns narrow before it gives any up.
void GameView::arrange()
{
    const double ratio = devicePixelRatio();
    const QSizeF room = QSizeF(size()) * m_look.boardSize / 100;
    const double unit = std::min(room.height() / 23.6, room.width() / (m_compact ? 11.5 : 18));
    QFont titleFont = m_title->font();
    titleFont.setPixelSize(std::max(m_compact ? 11 : 14, qRound(unit * (m_compact ? 0.9 : 0.7))));
    m_title->setFont(titleFont);
    m_title->setText(QFontMetrics(titleFont).elidedText(m_titleText, Qt::ElideMiddle, width()));
    const int titleHeight =
        m_titleText.isEmpty() ? 0 : titleFont.pixelSize() * (m_compact ? 7 : 9) / 5;
    const double narrowest = unit * (m_compact ? 0.25 : 3.6);

    const WellGeometry well = m_board->wellWithin(
        {room.width() - 2 * narrowest, room.height() - titleHeight - unit * 0.6});
    const QSize size(qCeil(well.size().width() / ratio), qCeil(well.size().height() / ratio));
    const int lift =
        well.skyRows > 0 && !well.sideways && well.roof() == 0 ? qRound(unit * 0.2) : 0;
    const QRect board({(width() - size.width()) / 2,
                       std::max(titleHeight, (height() + titleHeight - size.height()) / 2 - lift)},
                      size);
    m_board->setGeometry(board);
    m_board->setMeterShown(!hasGauge());
    m_board->setMargin({});
    m_margin->setGeometry(rect());
    placeShade();
    m_title->setGeometry(0, board.top() - titleHeight, width(), titleHeight);
    m_gauge->setVisible(hasGauge());
    for (QWidget* panel :
         std::array<QWidget*, 6>{m_hold, m_queue, m_figures, m_school, m_legend, m_streaks})
        panel->setHidden(m_compact);
    if (!m_compact)
        arrangeSides(well, unit);
    update();
}

void GameView::arrangeSides(const WellGeometry& well, double unit)
{
    const double ratio = devicePixelRatio();
    const QRect board = m_board->geometry();
    const int gap = qRound(unit * 0.5);
    const double caption = std::max(11.0, std::round(unit * 0.53));
    const int room = board.left() - gap - gap / 2;
    const int cardWidth = std::min(room, qRound(unit * 4.1));
    const int rim = board.top() + qRound(well.well().top() / ratio);
    int top = well.roof() > 0 ? board.top() : std::max(board.top(), rim - qRound(caption * 1.75));
    int bottom = board.bottom() + 1;
    if (const int lack = qRound(unit * 19) - (bottom - top); lack > 0) {
        top -= lack / 2;
        bottom += lack / 2;
    }

    const int gauge = hasGauge() ? qRound(unit * 0.85) : gap;
    const int floor = board.top() + qRound((well.well().bottom() + 1) / ratio);
    m_gauge->place({board.left() - gauge - 1, rim, gauge, floor - rim}, well.cell / ratio);
    m_hold->place({board.left() - gap - cardWidth, top}, cardWidth, qRound(unit * 4.2), caption);
    const int belowHold = top + (m_hold->height() > 0 ? m_hold->height() + gap : 0);
    const int figuresWidth = std::min(room + gap - gauge, qRound(unit * 6));
    const QRect left(board.left() - gauge - 1 - figuresWidth, belowHold, figuresWidth,
                     bottom - belowHold);
    m_figures->place(left, caption);
    const QRect margin = well.sideways ? QRect(board.left(), 0, board.width(), m_title->y()) : left;
    m_board->setMargin(margin.translated(-board.topLeft()));

    const int noticeWidth = std::min(room, qRound(unit * 8));
    m_notice->place({board.left() - gap - noticeWidth, top, noticeWidth, bottom - top}, caption);

    const int rightEdge = board.right() + 1 + gap;
    const bool hasLegend = room > caption * 8.5 && !m_legend->entries().isEmpty() && !well.sideways;
    const int legendHeight =
        hasLegend
            ? std::min(qRound(caption * 1.8 * static_cast<double>(m_legend->entries().size())),
                       (bottom - top) * 40 / 100)
            : 0;
    const int aboveLegend = bottom - top - legendHeight - (hasLegend ? gap : 0);
    m_queue->place({rightEdge, top}, cardWidth, aboveLegend, caption);
    if (well.sideways) {
        const int below = board.bottom() + 1 + gap;
        m_legend->setGeometry(board.left(), below, board.width(),
                              std::clamp(height() - below, 0, qRound(caption * 4.4)));
    } else {
        m_legend->setGeometry(rightEdge, bottom - legendHeight, room, legendHeight);
    }
    m_legend->setShape(caption * 0.92, well.sideways ? 4 : 1);

    const int streaksWidth = std::min(room - cardWidth, qRound(unit * 3.2));
    const int belowQueue = m_queue->geometry().bottom() + gap;
    m_school->place({rightEdge, belowQueue, std::min(room, qRound(unit * 5.5)),
                     std::max(0, top + aboveLegend - belowQueue)},
                    caption);
    if (streaksWidth > 2.2 * unit)
        m_streaks->place({rightEdge + cardWidth, top, streaksWidth, aboveLegend}, unit,
                         Qt::AlignTop);
    else if (!hasLegend)
        m_streaks->place({rightEdge, belowQueue, cardWidth, bottom - belowQueue}, unit,
                         Qt::AlignTop);
    else
        m_streaks->place(left.adjusted(0, left.height() * 2 / 3, 0, 0), unit, Qt::AlignBottom);
}

void GameView::paintEvent(QPaintEvent* event)
{
    // What is keyed out of a stream is no ground for words, nor for a green piece.
    if (m_look.background == Background::Green && !m_compact) {
        const int side = m_board->x() - m_figures->x();
        const QRect all = m_board->geometry().adjusted(-side, 0, side, 0) | m_figures->geometry() |
                          m_queue->geometry() | m_streaks->geometry() | m_school->geometry();
        QPainter(this).fillRect(all.adjusted(0, -m_title->height(), 0, 0) +
                                    (QMargins() + side / 20),
                                currentTheme().window);
    } else if (m_look.background == Background::Green) {
        QPainter(this).fillRect(m_title->geometry(), currentTheme().window);
    }
    const QRect title = m_title->geometry();
    if (m_titleSeal.isEmpty() || !event->rect().intersects(title))
        return;
    const double height = 0.86 * title.height();
    const double textLeft =
        (width() - m_title->fontMetrics().horizontalAdvance(m_title->text())) / 2.0;
    QPainter painter(this);
    Seal{m_titleSeal}.draw(painter, {textLeft - 0.55 * height, QRectF(title).center().y()}, height);
}

bool GameView::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Resize:
    case QEvent::Show:
    case QEvent::PaletteChange:
    case QEvent::ScreenChangeInternal: arrange(); break;
    default: break;
    }
    return QWidget::event(event);
}

} // namespace luofang
