#include "stage_screen.h"

#include "album.h"
#include "core/store/settings_store.h"
#include "ui/board/key_legend.h"
#include "ui/kit/column_scroller.h"

#include <QKeyEvent>

namespace luofang {

StageScreen::StageScreen(SettingsStore& settings, Audio& audio, QWidget* parent)
    : Page(parent), m_stage(new PracticeStage(settings, audio, this)),
      m_title(makeLabel(TextRole::Heading)), m_legend(new LegendPanel), m_pause(new Remark),
      m_remark(new Remark)
{
    auto* back = sideControl("back");
    m_title->setWordWrap(true);
    m_remark->setObjectName("remark");
    auto* header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(back);

    auto* content = new QWidget;
    QVBoxLayout* contentLayout = sideColumn(content);
    m_body = new QVBoxLayout;
    m_body->setSpacing(12);
    contentLayout->addLayout(m_body);
    contentLayout->addSpacing(8);
    contentLayout->addWidget(m_legend, 1);
    content->installEventFilter(this);

    m_card = makeCard();
    auto* cardLayout = new QVBoxLayout(m_card);
    cardLayout->addLayout(header);
    cardLayout->addWidget(new ColumnScroller(content), 1);
    cardLayout->addWidget(m_pause);
    cardLayout->addWidget(m_remark);

    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(4);
    layout->addStretch();
    layout->addWidget(m_stage, 1);
    m_side = new QVBoxLayout;
    m_side->addWidget(m_card);
    layout->addLayout(m_side);
    layout->addStretch();
    takeAnySize(*this);
    setFocusProxy(m_stage);

    connect(back, &QPushButton::clicked, this, &Page::left);
    connect(m_stage, &PracticeStage::commanded, this, &StageScreen::command);
    connect(m_stage, &PracticeStage::pauseChanged, this, &StageScreen::showPause);
    connect(m_stage, &PracticeStage::pauseChanged, this, &StageScreen::showLegend);
    connect(&settings, &SettingsStore::changed, this, &StageScreen::showLegend);
    whenTranslated(this, [this, back] {
        back->setText(tr("Back"));
        m_legend->setAccessibleName(tr("Keys"));
        showLegend();
    });
}

StageScreen::~StageScreen()
{
    // The stage pauses as it is hidden, which happens after this part of the screen is gone.
    m_stage->disconnect();
    sandbox().disconnect();
}

QHBoxLayout* StageScreen::addUndoRow()
{
    m_hasUndoRow = true;
    addToLegend(Action::Undo);
    auto* undo = sideControl("undo");
    auto* redo = sideControl("redo");
    QHBoxLayout* row = sideRow({undo, redo});
    m_body->addLayout(row);
    addButtonKeys(this, undo, {QKeySequence("Ctrl+Z")});
    addButtonKeys(this, redo, {QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")});
    connect(undo, &QPushButton::clicked, &sandbox(), &Sandbox::undo);
    connect(redo, &QPushButton::clicked, &sandbox(), &Sandbox::redo);
    const auto enable = [this, undo, redo] {
        // A disabled button would pass the focus to whatever comes next.
        if ((undo->hasFocus() && !sandbox().canUndo()) ||
            (redo->hasFocus() && !sandbox().canRedo()))
            m_stage->setFocus();
        undo->setEnabled(sandbox().canUndo());
        redo->setEnabled(sandbox().canRedo());
    };
    connect(&sandbox(), &Sandbox::changed, this, enable);
    enable();
    whenTranslated(this, [undo, redo] {
        undo->setText(tr("Undo"));
        redo->setText(tr("Redo"));
    });
    return row;
}

void StageScreen::addToLegend(Action action)
{
    m_moreKeys.append(action);
    showLegend();
}

void StageScreen::command(Action action)
{
    if (m_hasUndoRow && action == Action::Undo)
        sandbox().undo();
    else if (m_hasUndoRow && action == Action::Redo)
        sandbox().redo();
    else
        Page::command(action);
}

void StageScreen::showPause()
{
    m_pause->say([this] {
        const bool isPaused = sandbox().isPaused() && m_stage->keys() == PracticeStage::Keys::Play;
        return isPaused ? tr("Paused. Press %1 to go on.").arg(m_stage->keyName(Action::Pause))
                        : QString();
    });
}

void StageScreen::showLegend()
{
    const Settings& settings = m_stage->settings().get();
    QList<Action> actions;
    if (settings.look.legend && m_stage->keys() != PracticeStage::Keys::Raw) {
        actions = {Action::Left,     Action::Right,     Action::SoftDrop,
                   Action::HardDrop, Action::Clockwise, Action::Anticlockwise,
                   Action::Hold,     Action::Restart,   Action::Hint};
        actions += m_moreKeys;
    }
    m_legend->setEntries(legendOf(settings, sandbox().game().setup(), actions));
}

void StageScreen::togglePause()
{
    if (!sandbox().isPaused()) {
        sandbox().pause();
    } else if (m_stage->keys() != PracticeStage::Keys::Raw) {
        m_stage->setFocus();
        sandbox().resume();
    }
}

/// A long list takes the legend's room, so that the card need not scroll round it.
bool StageScreen::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::LayoutRequest)
        return false;
    const bool hasList =
        std::ranges::any_of(m_card->findChildren<Album*>(), [this](const Album* list) {
            return list->isLong() && list->isVisibleTo(m_card);
        });
    auto* column = static_cast<QBoxLayout*>(m_legend->parentWidget()->layout());
    column->setStretchFactor(m_body, hasList ? 1 : 0);
    column->setStretchFactor(m_legend, hasList ? 0 : 1);
    return false;
}

void StageScreen::keyPressEvent(QKeyEvent* event)
{
    if (pressButtonOnEnter(*this, *event, qobject_cast<QAbstractButton*>(focusWidget())))
        return;
    if (event->key() != Qt::Key_Escape || event->isAutoRepeat())
        event->ignore();
    else if (m_stage->hasFocus())
        command(Action::Leave);
    else
        m_stage->setFocus();
}

/// In a wide window the card stays beside the well. In a small one it gives up its padding.
void StageScreen::resizeEvent(QResizeEvent* /*event*/)
{
    const double scale = growTextWith(*this);
    const int gap = width() < 720 || height() < 500 ? 8 : 16;
    layout()->setContentsMargins(gap - 8, 0, gap, 0);
    m_side->setContentsMargins(0, gap, 0, gap);
    m_card->layout()->setContentsMargins(gap, gap, gap, gap);
    m_card->layout()->setSpacing(gap * 3 / 4);
    m_body->setSpacing(gap * 3 / 4);
    m_stage->setMaximumWidth(height());

    const int ample = std::max(qRound(300 * scale), fontMetrics().height() * 16);
    m_card->setFixedWidth(std::min(ample, width() * 56 / 100));
    m_card->setMaximumHeight(std::max(qRound(620 * scale), fontMetrics().height() * 36));
    m_legend->setShape(13 * scale);
}

void StageScreen::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        m_stage->setFocus();
}

} // namespace luofang
