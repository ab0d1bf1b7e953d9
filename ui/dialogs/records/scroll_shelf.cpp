#include "scroll_shelf.h"

#include "core/store/history.h"
#include "record_texts.h"
#include "ui/kit/scroll.h"
#include "ui/kit/theme.h"
#include "ui/text/names.h"

#include <QMouseEvent>
#include <QPainter>

namespace luofang {
namespace {

constexpr int plank = 6;

/// Seen from the side, with a cord round it and a label for its place.
void drawRolled(QPainter& painter, const QRectF& area, int place)
{
    const Theme& theme = currentTheme();
    constexpr std::array silks{Cell::Z, Cell::J, Cell::S, Cell::L, Cell::I};
    const double width = area.width();
    drawRoller(painter, area,
               mixed(theme.colorOf(silks[(place - 1) % silks.size()]), theme.line, 0.5));
    painter.fillRect(QRectF(area.left(), area.top() + 0.68 * area.height(), width, 2), theme.panel);
    const QRectF label(area.left() + 0.14 * width, area.top() + 0.14 * area.height(), 0.72 * width,
                       0.3 * area.height());
    const QString number = QString::number(place);
    painter.fillRect(label, theme.panel);
    painter.setPen(theme.text);
    painter.setFont(fittedFont(number, 0.92 * label.width(), 0.62 * width, QFont::Bold));
    painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, number);
}

} // namespace

ScrollShelf::ScrollShelf(History& history, QWidget* parent) : QWidget(parent), m_history(history)
{
    setObjectName("shelf");
    m_soon.setSingleShot(true);
    m_soon.setInterval(Millis{40});
    connect(&m_soon, &QTimer::timeout, this, &ScrollShelf::paintScroll);
}

void ScrollShelf::setGames(GameRecords games)
{
    m_games = std::move(games);
    m_picture = {};
    unroll(GameId::None);
}

void ScrollShelf::unroll(GameId id)
{
    const auto found = std::ranges::find(m_games, id, &GameRecord::id);
    m_open = found == m_games.end() ? 0 : static_cast<int>(found - m_games.begin());
    m_soon.start();
    update();
}

QRectF ScrollShelf::openArea() const
{
    const double width = std::min((height() - plank) * Scroll::aspect, 0.62 * this->width());
    return {this->width() - width - plank, 0, width, 1.0 * height() - plank};
}

QRectF ScrollShelf::placeOf(int index) const
{
    const double pitch = (openArea().left() - 3 * plank) / History::tableSize;
    const double tall = (height() - plank) * (0.94 - 0.025 * index);
    return {plank + index * pitch, height() - plank - tall, std::min(0.8 * pitch, 0.18 * height()),
            tall};
}

void ScrollShelf::paintScroll()
{
    const QSize pixels = (paperOfScroll(openArea()).size() * devicePixelRatio()).toSize();
    if (m_games.empty() || pixels.isEmpty())
        return;
    const GameRecord& game = m_games[m_open];
    const Result<Replay> replay = m_history.replay(game.id);
    m_picture = Scroll{replay ? Landscape::of(replay->players.front().recording) : Landscape(),
                       Names::result(game),
                       RecordTexts::table(game),
                       RecordTexts::date(game.playedAt.date()),
                       game.name,
                       m_open == 0}
                    .picture(pixels);
    update();
}

void ScrollShelf::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(0, height() - plank, width(), plank, woodColor);
    for (int index = 0; index < History::tableSize; ++index) {
        painter.setOpacity(index >= std::ssize(m_games) ? 0.12 : index == m_open ? 0.5 : 1);
        drawRolled(painter, placeOf(index), index + 1);
    }
    painter.setOpacity(1);
    if (!m_picture.isNull())
        drawUnrolled(painter, openArea(), m_picture);
}

void ScrollShelf::mousePressEvent(QMouseEvent* event)
{
    for (int index = 0; index < std::ssize(m_games); ++index) {
        if (placeOf(index).contains(event->position()))
            emit clicked(m_games[index].id);
    }
}

void ScrollShelf::resizeEvent(QResizeEvent* /*event*/)
{
    m_soon.start();
}

} // namespace luofang
