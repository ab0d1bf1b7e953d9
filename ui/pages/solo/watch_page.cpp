#include "watch_page.h"

#include "core/store/settings_store.h"
#include "ui/board/game_view.h"
#include "ui/input/key_labels.h"
#include "ui/kit/widgets.h"
#include "ui/stage/game_sounds.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace luofang {

WatchPage::WatchPage(SettingsStore& settings, Audio& audio, QWidget* parent)
    : Page(parent), m_settings(settings), m_bot(m_controller, 0, skillOfLevel(m_level)),
      m_view(new GameView)
{
    setObjectName("watchPage");
    setFocusPolicy(Qt::StrongFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_view);
    m_view->follow(&m_controller);
    playSoundsOf(m_controller, audio);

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
    m_bot.setSkill(skillOfLevel(m_level));
    refresh();
}

void WatchPage::refresh()
{
    const bool paused = m_controller.state() == GameController::State::Paused;
    const QString title = paused ? tr("Computer, level %1 (paused)") : tr("Computer, level %1");
    setAccessibleName(title.arg(m_level));
    m_view->setTitle(title.arg(m_level));
    m_view->setLook(m_settings.get().look);
    m_view->setLegend({{{keyLabel("ArrowUp")}, tr("Stronger")},
                       {{keyLabel("ArrowDown")}, tr("Weaker")},
                       {{keyLabel("Space")}, Names::action(Action::Pause)},
                       {{"R"}, Names::action(Action::Restart)},
                       {{keyLabel("Escape")}, Names::action(Action::Leave)}});
}

void WatchPage::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Up: setLevel(m_level + 1); break;
    case Qt::Key_Down: setLevel(m_level - 1); break;
    case Qt::Key_P:
    case Qt::Key_Return:
    case Qt::Key_Space: togglePause(); break;
    case Qt::Key_R: restart(); break;
    case Qt::Key_Escape: emit left(); break;
    default: event->ignore();
    }
}

void WatchPage::hideEvent(QHideEvent* /*event*/)
{
    m_controller.pause();
}

} // namespace luofang
