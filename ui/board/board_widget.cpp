#include "board_widget.h"

#include "danger.h"
#include "ui/kit/clipping.h"
#include "ui/kit/motion.h"
#include "ui/kit/strokes.h"

#include <QPaintEvent>
#include <QPainter>

namespace luofang {
namespace {

constexpr int lockShades = 10;

Millis steadyMillis()
{
    return std::chrono::floor<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

/// How much of its lock delay the piece has used, from 0 to 1.
double lockProgress(const Game& game)
{
    const GameState& state = game.state();
    const Time delay = game.rules().lock.delay;
    if (game.rules().lock.style == LockStyle::OnStep || delay <= Time{})
        return 0;
    Time used = state.frameCounters.grounded;
    if (state.timers.lockAt != never)
        used = delay - (state.timers.lockAt - state.now);
    return std::clamp(std::chrono::duration<double>(used) / delay, 0.0, 1.0);
}

bool isSteered(const Cells& from, const Cells& to)
{
    return !std::ranges::equal(from, to, {}, &Point::x, &Point::x);
}

/// The board with the cleared rows opened up again, as it stands during a line-clear delay.
Board withGaps(const Board& board, RowSet gaps)
{
    Board opened(board.width(), board.height());
    for (int y = 0, source = 0; y < board.height(); ++y) {
        if ((gaps >> y & 1U) != 0)
            continue;
        for (int x = 0; x < board.width(); ++x)
            opened.set({x, y}, board.at({x, source}));
        ++source;
    }
    return opened;
}

} // namespace

BoardWidget::BoardWidget(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void BoardWidget::setLook(const Look& look)
{
    m_look = look;
    m_effects.setLook(look);
    refresh();
}

void BoardWidget::showGame(const Game& game)
{
    m_game = game;
    refresh();
}

void BoardWidget::playEvent(const Event& event, const QString& gain)
{
    if (!isVisible() || m_veiled)
        return;
    m_effects.start(event, steadyMillis(), gain);
    moveEffects();
}

void BoardWidget::moveEffects()
{
    const QRegion changed = m_effects.advance(steadyMillis());
    updatePixels(changed & m_buffer.rect());
    for (const QRect& outside : changed - m_buffer.rect())
        emit marginChanged(areaOfPixels(*this, outside));
    if (m_effects.isIdle())
        m_animation.stop();
    else if (!m_animation.isActive())
        m_animation.start(static_cast<int>(frameTime.count()), Qt::PreciseTimer, this);
}

void BoardWidget::setMargin(const QRect& room)
{
    m_effects.setMargin(room.isEmpty() ? QRect() : pixelsOf(room));
}

void BoardWidget::paintMargin(QPainter& painter, const QRect& area)
{
    useDevicePixels(painter);
    m_effects.paint(painter, pixelsOf(area), m_tiles, {});
}

void BoardWidget::setMeterShown(bool shown)
{
    if (std::exchange(m_meterShown, shown) != shown)
        refresh();
}

void BoardWidget::setVeiled(bool veiled)
{
    if (std::exchange(m_veiled, veiled) == veiled)
        return;
    m_effects.clear();
    refresh();
    moveEffects();
    update();
}

void BoardWidget::setMarks(std::vector<Mark> marks)
{
    if (m_marks != marks)
        update();
    m_marks = std::move(marks);
}

void BoardWidget::setPieceVisible(bool visible)
{
    m_pieceVisible = visible;
    refresh();
}

std::optional<Point> BoardWidget::cellAt(QPointF position) const
{
    const WellGeometry geometry = wellWithin(size());
    const Point cell = geometry.cellAt(position * devicePixelRatio());
    return geometry.shows(cell) ? std::optional{cell} : std::nullopt;
}

WellGeometry BoardWidget::wellWithin(QSizeF room) const
{
    const FieldSize field = m_game ? m_game->rules().field : FieldSize{};
    // Shared boards are 23 rows high, and are shown without gravity.
    const int sky = m_game && !m_game->mode().gravity ? 3 : 2;
    using enum WellGeometry::Walls;
    const Theme& theme = currentTheme();
    const WellGeometry well{field.width, field.height, std::min(field.hiddenRows, sky),
                            m_look.sideways,
                            theme.isPainterly()            ? Frame
                            : theme.id == ThemeId::Console ? Thick
                                                           : Thin};
    room *= devicePixelRatio();
    return well.fitted({static_cast<int>(room.width()), static_cast<int>(room.height())});
}

BoardWidget::Overlay BoardWidget::overlay() const
{
    Overlay overlay;
    if (!m_game || m_veiled)
        return overlay;
    const Rules& rules = m_game->rules();
    if (m_game->state().phase == Phase::Countdown) {
        const auto passed =
            3 * (m_game->now() + m_game->mode().countdown) / m_game->mode().countdown;
        overlay.countdown = std::clamp(3 - static_cast<int>(passed), 1, 3);
    }
    const auto piece = m_game->piece();
    if (!piece || !m_pieceVisible)
        return overlay;
    overlay.cell = cellOf(piece->type);
    overlay.piece = rules.system().cells(*piece);
    overlay.lockShade = static_cast<int>(lockProgress(*m_game) * lockShades);
    if (m_look.ghost && rules.showsGhost(m_game->stats().level))
        overlay.ghost = rules.system().cells(*m_game->landing());
    return overlay;
}

QRegion BoardWidget::areaOf(const Overlay& overlay) const
{
    QRegion area;
    for (const auto& cells : {overlay.piece, overlay.ghost}) {
        if (cells)
            area += m_geometry.boundsOf(*cells);
    }
    return overlay.countdown > 0 ? area + m_geometry.well() : area;
}

Board BoardWidget::shownBoard() const
{
    if (!m_game || m_veiled)
        return {m_geometry.columns, Board::maxHeight};
    const GameState& state = m_game->state();
    return state.phase == Phase::Clearing ? withGaps(state.board, state.clearedRows) : state.board;
}

bool BoardWidget::rebuildIfStale()
{
    const WellGeometry geometry = wellWithin(size());
    const auto style = Tiles::Style::of(m_look, geometry.cell);
    if (geometry == m_geometry && style == m_tiles.style() && !m_buffer.rect().isEmpty())
        return false;
    m_geometry = geometry;
    m_tiles.setStyle(style);
    m_effects.setWell(geometry);
    m_buffer.reset(geometry, m_tiles);
    m_effects.rehearse(m_tiles);
    return true;
}

QRegion BoardWidget::updateBuffer()
{
    const Board board = shownBoard();
    const bool inPlay = m_game && !m_veiled && !m_game->isOver();
    const int incoming = inPlay ? m_game->state().garbage.rows() : 0;
    const bool danger = inPlay && isInDanger(*m_game);
    m_effects.setDanger(danger, steadyMillis());
    if (!m_effects.isIdle() && !m_animation.isActive())
        moveEffects();
    return m_buffer.show(board, {danger, m_meterShown ? incoming : 0}, m_tiles);
}

void BoardWidget::refresh()
{
    const Overlay before = std::exchange(m_overlay, overlay());
    if (!isVisible())
        return;
    if (rebuildIfStale())
        update();
    const QRegion stack = updateBuffer();
    // One plain rectangle paints faster than most of it in pieces.
    if (const QRect bounds = stack.boundingRect();
        2 * bounds.width() * bounds.height() > m_buffer.rect().width() * m_buffer.rect().height()) {
        update();
        return;
    }
    QRegion rest = before == m_overlay ? stack : stack + areaOf(before) + areaOf(m_overlay);

    // The eye is on the piece: a shift or a turn goes to the screen at once, and the rest follows.
    if (stack.isEmpty() && before.piece && m_overlay.piece &&
        isSteered(*before.piece, *m_overlay.piece)) {
        const QRect piece =
            m_geometry.boundsOf(*before.piece) | m_geometry.boundsOf(*m_overlay.piece);
        repaint(areaOfPixels(*this, piece));
        rest -= piece;
    }
    updatePixels(rest);
}

QRect BoardWidget::pixelsOf(const QRect& area) const
{
    const double ratio = devicePixelRatio();
    return QTransform::fromScale(ratio, ratio).mapRect(area).adjusted(-1, -1, 1, 1);
}

void BoardWidget::updatePixels(const QRegion& pixels)
{
    for (const QRect& rect : pixels)
        update(areaOfPixels(*this, rect));
}

void BoardWidget::paintEvent(QPaintEvent* event)
{
    if (rebuildIfStale() && event->rect() != rect())
        update();
    updateBuffer();

    QPainter painter(this);
    drawInParts(painter, event->region(),
                [&](const QRect& part) { paintPart(painter, pixelsOf(part)); });
}

void BoardWidget::paintPart(QPainter& painter, const QRect& asked)
{
    useDevicePixels(painter);
    for (const QRect& rest : QRegion(asked) - m_buffer.rect())
        painter.fillRect(rest, currentTheme().window);
    m_buffer.copyTo(painter, asked);

    Board legible = shownBoard();
    if (m_overlay.ghost)
        legible.place(*m_overlay.ghost, m_game->state().piece.type);
    m_effects.paint(painter, asked, m_tiles, legible);
    for (const Mark& mark : m_marks) {
        if (!m_veiled)
            paintMark(painter, mark, m_geometry, m_tiles);
    }
    paintOverlay(painter);
}

void BoardWidget::paintOverlay(QPainter& painter)
{
    const Theme& theme = currentTheme();
    const auto paintCells = [&](const std::optional<Cells>& cells, Tiles::Kind kind) {
        if (cells)
            m_tiles.draw(painter, m_geometry, *cells, m_overlay.cell, kind);
    };
    paintCells(m_overlay.ghost, Tiles::Kind::Ghost);
    // A grounded piece fades as its time runs out.
    painter.setOpacity(1 - 0.55 * m_overlay.lockShade / lockShades);
    paintCells(m_overlay.piece, Tiles::Kind::Block);
    painter.setOpacity(1);

    if (m_overlay.countdown > 0) {
        const QRect well = m_geometry.well();
        const QRect area = well.adjusted(0, 0, 0, m_look.sideways ? 0 : -well.height() / 3);
        const int side = std::min(well.width(), well.height());
        if (theme.isPainterly())
            drawRingStroke(painter, QRectF(area).center(), 0.28 * side, theme.accent);
        painter.setPen(theme.isPainterly() ? theme.text : theme.accent);
        painter.setFont(pixelFont(side * 0.32, QFont::Bold));
        painter.drawText(area, Qt::AlignCenter, QString::number(m_overlay.countdown));
    }
}

void BoardWidget::timerEvent(QTimerEvent* /*event*/)
{
    moveEffects();
}

void BoardWidget::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        update();
    QWidget::changeEvent(event);
}

} // namespace luofang
