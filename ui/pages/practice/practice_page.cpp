#include "practice_page.h"

#include "advice_panel.h"
#include "branch_panel.h"
#include "core/formats/fumen/fumen_games.h"
#include "core/formats/presets.h"
#include "core/store/user_files.h"
#include "core/training/coming_pieces.h"
#include "core/training/sandbox_edits.h"
#include "drill_panel.h"
#include "edit_panel.h"
#include "fumen_panel.h"
#include "library_panel.h"
#include "play_panel.h"
#include "puzzle_panel.h"
#include "ui/kit/flat_style.h"

#include <QShortcut>
#include <QTabBar>

namespace luofang {

PracticePage::PracticePage(SettingsStore& settings, Audio& audio, QWidget* parent)
    : StageScreen(settings, audio, parent), m_drill(new DrillPanel(stage(), m_deck)),
      m_quiz(new PuzzlePanel(stage())), m_tabs(sideControl<QTabBar>("tabs")), m_play(new QWidget),
      m_advice(new AdvicePanel(stage(), this)), m_edit(new EditPanel(stage(), this)),
      m_fumen(new FumenPanel(stage(), this)), m_branches(new BranchPanel(stage(), this)),
      m_library(new LibraryPanel(stage(), this)), m_store(practicePath(), practiceTreePath())
{
    body().addWidget(m_drill);
    body().addWidget(m_quiz);
    auto* newBag = sideControl("newBag");
    QHBoxLayout* row = addUndoRow();
    row->addWidget(newBag, 1);
    for (int i = 0; i < row->count(); ++i)
        row->itemAt(i)->widget()->setMinimumWidth(1);
    addToLegend(Action::NewBag);
    addTabs();

    connect(&sandbox(), &Sandbox::changed, this, &PracticePage::onChanged);
    connect(m_advice, &AdvicePanel::searchRequested, this, [this] {
        m_fumen->playPage();
        m_tabs->setCurrentIndex(static_cast<int>(Tab::Play));
    });
    connect(newBag, &QPushButton::clicked, this, [this] {
        m_fumen->playPage();
        dealNewBag(sandbox());
    });
    connect(m_drill, &DrillPanel::failed, this, &PracticePage::showFault);
    connect(m_fumen, &FumenPanel::failed, this, &PracticePage::showFault);
    connect(m_branches, &BranchPanel::failed, this, &PracticePage::showFault);
    connect(m_library, &LibraryPanel::failed, this, &PracticePage::showFault);
    connect(m_library, &LibraryPanel::saveRequested, this, [this] {
        m_fumen->playPage();
        showTab(Tab::Library);
    });
    connect(m_fumen, &FumenPanel::copied, this,
            [this](const QString& message) { remark().say(message, Remark::Tone::Good); });
    connect(m_fumen, &FumenPanel::playRequested, this, &PracticePage::playPage);
    connect(m_fumen, &FumenPanel::viewingChanged, this, [this] {
        if (m_fumen->isViewing())
            m_tabs->setCurrentIndex(static_cast<int>(Tab::Fumen));
        remark().clear();
        followTab();
    });
    whenTranslated(this, [this, newBag] {
        newBag->setText(tr("New bag"));
        newBag->setToolTip(tr("The board as it was opened or last edited, with other pieces"));
        setTitle(tr("Practice"));
        m_tabs->setAccessibleName(tr("Tools"));
        const QStringList names{tr("Play"), tr("Edit"), tr("Fumen"), tr("Tree"), tr("Saved")};
        for (int i = 0; i < m_tabs->count(); ++i)
            m_tabs->setTabText(i, names[i]);
    });
    followTab();
    keepPosition();
}

PracticePage::~PracticePage()
{
    savePosition();
    saveTree();
    // The stage steps as it is hidden, which happens after this part of the page is gone.
    sandbox().disconnect(this);
}

void PracticePage::keepPosition()
{
    connect(&m_store, &PracticeStore::failed, this, &PracticePage::failed);
    const std::optional<PracticeState> saved = m_store.load();
    if (saved) {
        sandbox().setGravity(saved->gravity);
        sandbox().reset(saved->setup);
    }
    if (PracticeTree tree = m_store.loadTree(); !tree.branches().empty()) {
        sandbox().load(std::move(tree));
        if (saved)
            sandbox().catchUpWith(saved->setup);
    }
    m_advice->setLive(saved && saved->suggests);
    m_saved = state();

    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(Millis{300});
    const auto saveSoon = [this] {
        if (!m_saveTimer.isActive())
            m_saveTimer.start();
    };
    connect(&m_saveTimer, &QTimer::timeout, this, &PracticePage::savePosition);
    connect(&sandbox(), &Sandbox::stepped, this, saveSoon);
    connect(m_advice, &AdvicePanel::liveChanged, this, saveSoon);

    m_treeTimer.setSingleShot(true);
    m_treeTimer.setInterval(Millis{5000});
    const auto saveTreeSoon = [this] {
        if (!m_treeTimer.isActive())
            m_treeTimer.start();
    };
    connect(&m_treeTimer, &QTimer::timeout, this, [this] { m_store.saveTree(sandbox().tree()); });
    connect(&sandbox(), &Sandbox::changed, this, saveTreeSoon);
    connect(&sandbox(), &Sandbox::branchesChanged, this, saveTreeSoon);
}

void PracticePage::saveTree()
{
    if (m_treeTimer.isActive())
        m_store.saveTree(sandbox().tree());
    m_treeTimer.stop();
}

PracticeState PracticePage::state() const
{
    return {sandbox().setup(), sandbox().hasGravity(), m_advice->isLive()};
}

void PracticePage::savePosition()
{
    if (PracticeState now = state(); now != m_saved) {
        m_saved = std::move(now);
        m_store.save(m_saved);
    }
}

void PracticePage::addTabs()
{
    QVBoxLayout* play = sideColumn(m_play);
    play->addWidget(new PlayPanel(stage(), this));
    play->addWidget(m_advice);

    m_tabs->setDrawBase(false);
    m_tabs->setProperty(FlatStyle::snug, true);
    m_tabs->setUsesScrollButtons(false);
    body().addWidget(m_tabs);
    for (QWidget* panel :
         std::initializer_list<QWidget*>{m_play, m_edit, m_fumen, m_branches, m_library}) {
        body().addWidget(panel);
        const int index = m_tabs->addTab({});
        const QKeySequence keys(QString("Ctrl+%1").arg(index + 1));
        m_tabs->setTabToolTip(index, keys.toString(QKeySequence::NativeText));
        auto* shortcut = new QShortcut(keys, this, [this, index] { showTab(Tab(index)); });
        shortcut->setContext(Qt::WidgetWithChildrenShortcut);
    }
    connect(m_tabs, &QTabBar::tabBarClicked, &stage(), qOverload<>(&QWidget::setFocus));
    connect(m_tabs, &QTabBar::currentChanged, this, &PracticePage::followTab);
}

void PracticePage::showTab(Tab tab)
{
    stage().setFocus();
    m_tabs->setCurrentIndex(static_cast<int>(tab));
}

void PracticePage::followTab()
{
    const auto tab = static_cast<Tab>(m_tabs->currentIndex());
    if (tab != Tab::Fumen)
        m_fumen->stopViewing();
    m_play->setVisible(tab == Tab::Play);
    m_edit->setVisible(tab == Tab::Edit);
    m_fumen->setVisible(tab == Tab::Fumen);
    m_branches->setVisible(tab == Tab::Branches);
    m_library->setVisible(tab == Tab::Library);
    m_edit->setPainting(tab == Tab::Edit);
    for (TaskPanel* task : std::initializer_list<TaskPanel*>{m_drill, m_quiz})
        task->setVisible(task->isActive() && !m_fumen->isViewing());
    const bool plays = tab != Tab::Edit && !m_fumen->isViewing();
    stage().setKeys(plays ? PracticeStage::Keys::Play : PracticeStage::Keys::Raw);
}

void PracticePage::openEmpty()
{
    showTab(Tab::Play);
    sandbox().openEmpty(*findRules(ruleSetIds().first()));
}

void PracticePage::openGame(const Game& game)
{
    Setup setup = game.setup();
    setup.position = game.position();
    setup.startLevel = game.stats().level;
    showTab(Tab::Play);
    sandbox().open(setup, {.waiting = game.state().garbage});
}

Status PracticePage::openFumen(const QString& text)
{
    const Status opened = m_fumen->open(text);
    if (!opened)
        showFault(opened.error().message);
    return opened;
}

void PracticePage::openDrill(const Drill& drill)
{
    showTab(Tab::Play);
    m_drill->start(drill, TaskPanel::History::Keep);
}

void PracticePage::playPage(const FumenPages& pages, std::size_t index)
{
    showTab(Tab::Play);
    if (const auto puzzle = quizPuzzle(pages, index)) {
        m_quiz->start(*puzzle, PuzzlePanel::Role::Quiz);
        return;
    }
    Setup setup = presetSetup("modern", "practice");
    setup.seed = freshSeed(setup.mode);
    setup.position = *positionOf(pages, index, setup.rules.field);
    const std::vector<PieceType> pieces = std::exchange(setup.position.queue, {});
    setup.position = withQueue(setup, pieces);
    sandbox().open(setup);
}

void PracticePage::restart()
{
    stage().setFocus();
    sandbox().rewind();
}

void PracticePage::command(Action action)
{
    if (action == Action::Hint)
        m_advice->suggest();
    else if (action == Action::NewBag)
        dealNewBag(sandbox());
    else if (action == Action::Leave && stage().keys() == PracticeStage::Keys::Raw)
        showTab(Tab::Play);
    else
        StageScreen::command(action);
}

void PracticePage::onChanged()
{
    const Game& game = sandbox().game();
    if (!game.isOver() || m_quiz->isActive())
        remark().clear();
    else if (game.state().outcome == Outcome::ToppedOut)
        remark().say(
            [] { return tr("The stack has reached the top. Undo, or erase some cells."); });
    else
        remark().say([] { return tr("No pieces are left. Undo, or add some to the queue."); });
}

void PracticePage::showFault(const QString& message)
{
    remark().say(message, Remark::Tone::Bad);
}

void PracticePage::hideEvent(QHideEvent* /*event*/)
{
    m_advice->cancel();
    saveTree();
}

} // namespace luofang
