#include "records_dialog.h"

#include "bests_tab.h"
#include "high_scores_tab.h"
#include "history_tab.h"
#include "progress_tab.h"
#include "record_table.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QTabWidget>

namespace luofang {

RecordsDialog::RecordsDialog(History& history, const Category& current, QWidget* parent)
    : QDialog(parent), m_history(history), m_tabs(new QTabWidget(this)),
      m_highScores(new HighScoresTab(history, current, this))
{
    m_tabs->setDocumentMode(true);
    for (RecordsTab* tab : std::initializer_list<RecordsTab*>{
             m_highScores, new HistoryTab(history, this), new BestsTab(history, this),
             new ProgressTab(history, current, this)}) {
        m_tabs->addTab(tab, {});
        if (tab->table() == nullptr)
            continue;
        connect(tab->table(), &RecordTable::choiceChanged, this, &RecordsDialog::enableButtons);
        connect(tab->table(), &RecordTable::opened, this, [this] { m_watch->click(); });
    }

    m_watch = makeRecordsButton("watch", this);
    m_review = makeRecordsButton("review", this);
    m_close = makeRecordsButton("close", this);
    m_close->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addWidget(m_watch);
    buttons->addWidget(m_review);
    QLabel* waiting = makeLabel(TextRole::Muted, this);
    buttons->addWidget(waiting, 1);
    buttons->addWidget(m_close);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(12);
    layout->addWidget(m_tabs, 1);
    layout->addLayout(buttons);

    connect(m_tabs, &QTabWidget::currentChanged, this, &RecordsDialog::enableButtons);
    connect(m_watch, &QPushButton::clicked, this,
            [this] { handOver(&RecordsDialog::watchRequested); });
    connect(m_review, &QPushButton::clicked, this,
            [this] { handOver(&RecordsDialog::reviewRequested); });
    connect(m_close, &QPushButton::clicked, this, &QDialog::reject);
    // The tab widget hears these keys only while the focus is inside it.
    for (const int step : {1, -1}) {
        new QShortcut(step > 0 ? QKeySequence::NextChild : QKeySequence::PreviousChild, this, this,
                      [this, step] {
                          showTab(static_cast<Tab>(
                              (m_tabs->currentIndex() + step + m_tabs->count()) % m_tabs->count()));
                      });
    }
    whenTranslated(this, [this] {
        setWindowTitle(tr("Records"));
        m_tabs->setAccessibleName(tr("Records"));
        int index = 0;
        for (const QString& title :
             {tr("High scores"), tr("History"), tr("Personal bests"), tr("Progress")})
            m_tabs->setTabText(index++, title);
        m_watch->setText(tr("&Watch"));
        m_review->setText(tr("&Review"));
        m_close->setText(tr("Close"));
    });

    const auto countWaiting = [this, waiting] {
        const int count = m_history.waitingCount();
        waiting->setText(
            count > 0
                ? tr("%n more game(s) will appear once the history can be written.", nullptr, count)
                : QString());
    };
    connect(&history, &History::changed, waiting, countWaiting);
    whenTranslated(waiting, countWaiting);

    const QSize room = parent != nullptr ? parent->window()->size() - QSize(80, 80) : QSize();
    resize(room.boundedTo({1000, 760}).expandedTo({780, 540}));
    showTab(Tab::HighScores);
}

void RecordsDialog::rememberIn(SettingsStore& settings)
{
    findChild<HistoryTab*>()->rememberIn(settings);
}

void RecordsDialog::showTab(Tab tab)
{
    m_tabs->setCurrentIndex(static_cast<int>(tab));
    if (RecordTable* table = currentTable())
        table->setFocus();
    enableButtons();
}

void RecordsDialog::markGame(const GameRecord& record)
{
    m_highScores->markGame(record);
    showTab(Tab::HighScores);
    // Enter should lead back to the result, and on to the next game.
    m_close->setFocus();
}

RecordTable* RecordsDialog::currentTable() const
{
    return static_cast<RecordsTab*>(m_tabs->currentWidget())->table();
}

void RecordsDialog::enableButtons()
{
    const RecordTable* table = currentTable();
    for (QPushButton* button : {m_watch, m_review}) {
        button->setVisible(table != nullptr);
        button->setEnabled(table != nullptr && table->chosenGames().size() == 1);
    }
}

void RecordsDialog::handOver(void (RecordsDialog::*signal)(const Replay&))
{
    const Result<Replay> replay = m_history.replay(currentTable()->chosenGames().front());
    if (!replay) {
        showMessage(this, replay.error().message);
        return;
    }
    accept();
    emit(this->*signal)(*replay);
}

} // namespace luofang
