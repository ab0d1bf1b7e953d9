#include "watch_page.h"

#include "core/store/settings_store.h"
#include "ui/board/key_legend.h"
#include "ui/input/key_labels.h"
#include "ui/kit/widgets.h"
#include "ui/stage/board_stage.h"
#include "ui/stage/game_sounds.h"
#include "ui/stage/landscape_keeper.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace luofang {

WatchPage::WatchPage(SettingsStore& settings, Audio& audio, QWidget* parent)
    : Page(parent), m_settings(settings),
      m_stage(new BoardStage(m_controller, settings, &audio, *this))
{
    setObjectName("watchPage");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_stage);
    m_stage->setPlayers(0);
    new LandscapeKeeper(m_controller, *m_stage);
    connect(m_stage, &BoardStage::commanded, this, &Page::command);
    accompany(m_controller, audio);

    connect(&m_controller, &GameController::stateChanged, this, &WatchPage::refresh);
    connect(&settings, &SettingsStore::changed, this, &WatchPage::refresh);
    whenTranslated(this, [this] { refresh(); });
}

void WatchPage::start(const GameChoice& choice)
{
    m_choice = choice;
    restart();
}

void WatchPage::restart()
{
    Setup setup = m_choice.setup(m_settings.get());
    setup.handling = botHandling;
    m_controller.start({setup});
}

void WatchPage::setLevel(int level)
{
    m_level = std::clamp(level, lowestBotLevel, highestBotLevel);
    m_bot.setLevel(m_level);
    refresh();
}

void WatchPage::refresh()
{
    const bool paused = m_controller.state() == GameController::State::Paused;
    const QString title = paused ? tr("Computer, level %1 (paused)") : tr("Computer, level %1");
    setAccessibleName(title.arg(m_level));
    m_stage->view().setTitle(title.arg(m_level));
    QList<LegendPanel::Entry> legend{{{keyLabel("ArrowUp")}, tr("Stronger")},
                                     {{keyLabel("ArrowDown")}, tr("Weaker")}};
    m_stage->view().setLegend(
        legend << legendOf(m_settings.get(), {}, {Action::Pause, Action::Restart, Action::Leave}));
}

void WatchPage::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Up: setLevel(m_level + 1); break;
    case Qt::Key_Down: setLevel(m_level - 1); break;
    case Qt::Key_Enter:
    case Qt::Key_Return:
    case Qt::Key_Space:
        if (!event->isAutoRepeat())
            togglePause();
        break;
    case Qt::Key_Escape: emit left(); break;
    default: event->ignore();
    }
}

void WatchPage::hideEvent(QHideEvent* /*event*/)
{
    m_controller.pause();
}

} // namespace luofang
