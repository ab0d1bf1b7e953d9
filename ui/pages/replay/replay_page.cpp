#include "replay_page.h"

#include "core/formats/fumen/fumen_games.h"
#include "core/store/game_choice.h"
#include "core/store/settings_store.h"
#include "transport_bar.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/stage/board_stage.h"
#include "ui/stage/landscape_keeper.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPushButton>
#include <QShortcut>

namespace luofang {
namespace {

/// The keys by what they do, since the player who pressed them may have had others.
QList<LegendPanel::Entry> keyDisplay(const Game& game, KeySet lit)
{
    static const QStringList symbols{"←", "→", "↓", "↻", "↺", "⇅", "⇄", "⇊"};
    QList<LegendPanel::Entry> entries;
    for (const Key key : allKeys) {
        const auto index = static_cast<qsizetype>(key);
        if (game.hasKey(key))
            entries.append({{symbols[index]}, Names::action(Action(index)), lit.has(key)});
    }
    return entries;
}

} // namespace

ReplayPage::ReplayPage(SettingsStore& settings, Audio& audio, QWidget* parent)
    : Page(parent), m_settings(settings),
      m_stage(new BoardStage(m_player, settings, &audio, *this)),
      m_transport(new TransportBar(m_player)), m_title(makeLabel(TextRole::Muted))
{
    setObjectName("replayPage");
    m_stage->setPlayers(0);
    new LandscapeKeeper(m_player, *m_stage);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 10);
    column->setSpacing(4);
    column->addLayout(m_header = makeHeader());
    column->addWidget(m_stage, 1);
    column->addWidget(m_transport);

    connect(m_stage, &BoardStage::commanded, this, &Page::command);
    connect(&m_player, &ReplayPlayer::stepped, this, &ReplayPage::showKeys);
    whenTranslated(this, [this] { refresh(); });
}

QBoxLayout* ReplayPage::makeHeader()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    const auto add = [&](const char* text, const QKeySequence& key, auto action) {
        auto* button = new QPushButton;
        button->setAutoDefault(true);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, action);
        auto* shortcut = new QShortcut(key, this);
        shortcut->setAutoRepeat(false);
        connect(shortcut, &QShortcut::activated, button, &QPushButton::click);
        whenTranslated(button, [button, text, key] {
            button->setText(tr(text));
            button->setToolTip(key.toString(QKeySequence::NativeText));
        });
    };
    add(QT_TR_NOOP("Back"), Qt::Key_Escape, [this] { emit left(); });
    m_title->setObjectName("title");
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(m_title, 1);
    row->addStretch();
    add(QT_TR_NOOP("Review"), Qt::Key_V, [this] { emit reviewRequested(m_replay); });
    add(QT_TR_NOOP("Play from here"), Qt::Key_G, [this] { playOn(); });
    add(QT_TR_NOOP("Copy fumen"), QKeySequence::Copy, [this] { copyFumen(); });
    add(QT_TR_NOOP("Export…"), Qt::Key_E, [this] { emit exportRequested(); });
    return row;
}

/// Between the buttons if it fits there, and else below them.
void ReplayPage::placeTitle()
{
    int room = layout()->contentsRect().width();
    for (const auto* button : findChildren<QPushButton*>(Qt::FindDirectChildrenOnly))
        room -= button->sizeHint().width() + m_header->spacing();
    const bool fits = m_titleWidth <= room;
    if (fits == (m_header->indexOf(m_title) >= 0))
        return;
    auto* column = static_cast<QBoxLayout*>(layout());
    (fits ? column : m_header)->removeWidget(m_title);
    (fits ? m_header : column)->insertWidget(1, m_title, fits ? 1 : 0);
    m_title->setWordWrap(!fits);
}

bool ReplayPage::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        placeTitle();
    return Page::event(event);
}

void ReplayPage::open(const Replay& replay)
{
    m_replay = replay;
    m_player.open(replay.recordings());
    refresh();
    m_player.setPlaying(true);
}

void ReplayPage::togglePause()
{
    m_player.setPlaying(!m_player.isPlaying());
}

void ReplayPage::restart()
{
    m_player.seek(Time::min());
    m_player.setPlaying(true);
}

void ReplayPage::copyFumen()
{
    const auto fumen = fumenOf(m_player.timeline());
    if (!fumen) {
        showMessage(this, fumen.error().message);
        return;
    }
    QGuiApplication::clipboard()->setText(*fumen);
    m_title->setText(tr("The game is on the clipboard."));
    QTimer::singleShot(Millis{3000}, this, &ReplayPage::refresh);
}

void ReplayPage::playOn()
{
    Replay soFar = m_replay;
    int standing = 0;
    for (Seat seat = 0; seat < m_player.seatCount(); ++seat) {
        soFar.players[seat].recording = m_player.soFar(seat);
        standing += m_player.game(seat).isOver() ? 0 : 1;
    }
    if (standing > 1 && !m_player.game().isOver())
        emit fightOnRequested(m_replay, soFar);
    else
        emit playOnRequested(m_player.game());
}

void ReplayPage::showKeys()
{
    for (Seat seat = 0; seat < m_player.seatCount(); ++seat) {
        const Game& game = m_player.game(seat);
        m_stage->view(seat).setLegend(game.state().scripted || !m_settings.get().look.legend
                                          ? QList<LegendPanel::Entry>()
                                          : keyDisplay(game, m_player.litKeys(seat)));
    }
}

void ReplayPage::refresh()
{
    setAccessibleName(tr("Replay"));
    if (m_replay.players.empty())
        return;
    const bool isMatch = m_replay.players.size() > 1;
    m_stage->setFigures(isMatch ? Figures::ofFight : Figures::of);
    const QStringList names = isMatch ? Names::players(m_replay) : QStringList();
    for (Seat seat = 0; seat < m_player.seatCount(); ++seat)
        m_stage->view(seat).setTitle(names.value(seat));

    const Replay::Player& first = m_replay.players.front();
    QStringList parts{Names::game(first.recording.setup), isMatch ? QString() : first.name,
                      m_replay.playedAt.date().toString(Qt::ISODate)};
    parts.removeAll(QString());
    m_title->setText(parts.join(" · "));
    const bool hasPaper = m_settings.get().look.background == Background::Green;
    m_title->setAutoFillBackground(hasPaper);
    m_title->setMargin(hasPaper ? 6 : 0);
    m_titleWidth =
        m_title->fontMetrics().horizontalAdvance(m_title->text()) + 2 * m_title->margin();
    placeTitle();
    showKeys();
}

void ReplayPage::keyPressEvent(QKeyEvent* event)
{
    const int way = event->key() == Qt::Key_Left || event->key() == Qt::Key_Down ? -1 : 1;
    switch (event->key()) {
    case Qt::Key_Space:
    case Qt::Key_Enter:
    case Qt::Key_Return:
        if (!event->isAutoRepeat())
            togglePause();
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            m_player.seek(m_player.now() + way * std::chrono::seconds{5});
        else
            m_player.step(way);
        break;
    case Qt::Key_Up:
    case Qt::Key_Down: m_transport->changeSpeed(way); break;
    case Qt::Key_Home: m_player.seek(Time::min()); break;
    case Qt::Key_End: m_player.seek(m_player.end()); break;
    default: event->ignore();
    }
}

void ReplayPage::hideEvent(QHideEvent* /*event*/)
{
    m_player.setPlaying(false);
}

} // namespace luofang
