#include "board_stage.h"

#include "board_layout.h"
#include "core/store/settings_store.h"
#include "game_sounds.h"
#include "ink_flight.h"
#include "ui/audio/audio.h"
#include "ui/input/player_input.h"

namespace luofang {

BoardStage::BoardStage(MatchFeed& feed, SettingsStore& settings, Audio* audio, QWidget& page)
    : QWidget(&page), m_feed(feed), m_settings(settings), m_input(new PlayerInput(&page, settings))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 180);

    connect(m_input, &PlayerInput::pressed, this, &BoardStage::commanded);
    m_input->drive(&feed);
    connect(&feed, &MatchFeed::started, this, [this] {
        m_boards = std::max(1, m_feed.seatCount());
        arrange();
    });
    connect(&feed, &MatchFeed::happened, this, [this](Seat seat, const Event& event) {
        if (event.kind == EventKind::Locked && event.lock.sent > 0)
            m_attacker = seat;
        else if (event.kind == EventKind::GarbageQueued)
            flyAttack(seat, event);
    });
    connect(&settings, &SettingsStore::changed, this, &BoardStage::arrange);
    if (audio != nullptr) {
        // Queued, so that waking the sound thread never comes between a key and its picture.
        connect(
            &feed, &MatchFeed::happened, this,
            [this, audio](Seat seat, const Event& event) {
                playMove(m_feed, m_players, seat, event, *audio);
            },
            Qt::QueuedConnection);
    }
    arrange();
}

void BoardStage::setPlayers(int count)
{
    m_input->setSeats(count);
    if (std::exchange(m_players, count) != count)
        arrange();
}

void BoardStage::setFeatured(bool featured)
{
    m_featured = featured;
    arrange();
}

void BoardStage::setLookFilter(std::function<void(Look&)> filter)
{
    m_lookFilter = std::move(filter);
    arrange();
}

void BoardStage::setFigures(const GameView::FigureSource& source)
{
    m_figures = source;
    for (GameView* view : m_views)
        view->setFigures(source);
}

GameView& BoardStage::view(Seat seat)
{
    while (std::ssize(m_views) <= seat) {
        auto* made = new GameView(this);
        made->setMinimumSize(0, 0);
        made->setFigures(m_figures);
        made->follow(&m_feed, static_cast<Seat>(m_views.size()));
        m_views.push_back(made);
    }
    return *m_views[seat];
}

Look BoardStage::look() const
{
    Look look = m_settings.get().look;
    // Wells side by side have no room to lie on their sides.
    look.sideways = look.sideways && m_boards == 1;
    if (m_lookFilter)
        m_lookFilter(look);
    return look;
}

void BoardStage::arrange()
{
    const auto places =
        arrangeBoards(size(), m_boards, m_featured || (m_players == 1 && m_boards > 2));
    m_input->setSideways(look().sideways);
    for (Seat seat = 0; seat < m_boards; ++seat) {
        view(seat).setGeometry(places[seat].area);
        view(seat).setCompact(places[seat].compact);
        view(seat).setFadesWhenOut(m_boards > 2);
        view(seat).setLook(look());
    }
    for (Seat seat = 0; seat < std::ssize(m_views); ++seat)
        m_views[seat]->setVisible(seat < m_boards);
}

void BoardStage::flyAttack(Seat to, const Event& queued)
{
    constexpr int mostFlights = 6;
    const Look shown = look();
    if (m_boards < 2 || !isVisible() || shown.reducedMotion || shown.effectStrength == 0 ||
        findChildren<QWidget*>("inkFlight", Qt::FindDirectChildrenOnly).size() >= mostFlights)
        return;
    // In an imported match an attack may arrive well after it was sent.
    const Seat from = m_boards == 2 ? 1 - to : m_attacker.value_or(to);
    if (from == to || std::max(from, to) >= m_boards)
        return;
    const auto wellOf = [this](Seat seat) {
        return QRectF(view(seat).board()->geometry().translated(view(seat).pos()));
    };
    const QRectF source = wellOf(from);
    const QRectF target = wellOf(to);
    const double unit = std::max(source.width(), target.width()) / 11;
    const double side = target.center().x() < source.center().x() ? source.left() : source.right();
    new InkFlight(*this, {side, source.bottom() - source.height() / 5},
                  {target.left() - unit / 2, target.bottom() - target.height() / 8}, queued.rows,
                  unit);
}

void BoardStage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

} // namespace luofang
