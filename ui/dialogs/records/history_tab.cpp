#include "history_tab.h"

#include "core/base/files.h"
#include "core/store/history_export.h"
#include "core/store/settings_store.h"
#include "record_table.h"
#include "record_texts.h"
#include "replay_export.h"
#include "table_picker.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>

namespace luofang {
namespace {

constexpr std::chrono::seconds shortGame{10};

} // namespace

HistoryTab::HistoryTab(History& history, QWidget* parent)
    : RecordsTab(history, parent), m_picker(new TablePicker(TablePicker::Offer::AllOrAny, this)),
      m_name(new QLineEdit(this)), m_sort(makeRecordsButton("sort", this)),
      m_hideShort(new QCheckBox(this)), m_count(makeLabel(TextRole::Muted, this))
{
    m_name->setClearButtonEnabled(true);
    m_sort->setMenu(new QMenu(m_sort));
    controls()->addWidget(m_picker);
    controls()->addWidget(m_name, 1);
    controls()->addWidget(m_sort);

    addTable();
    table()->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QHeaderView* header = table()->horizontalHeader();
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(0, Qt::DescendingOrder);

    m_count->setWordWrap(false);
    m_exportReplay = makeRecordsButton("exportReplay", this);
    m_exportCsv = makeRecordsButton("exportCsv", this);
    m_delete = makeRecordsButton("delete", this);
    QBoxLayout* footer = addFooter();
    m_hideShort->setObjectName("hideShort");
    footer->addWidget(m_count);
    footer->addWidget(m_hideShort, 1);
    for (QPushButton* button : {m_exportReplay, m_exportCsv, m_delete})
        footer->addWidget(button);

    const auto listAnew = [this] {
        table()->selectionModel()->clear();
        fillTable();
        table()->scrollToTop();
    };
    connect(m_picker, &TablePicker::picked, this, listAnew);
    connect(m_hideShort, &QCheckBox::toggled, this, listAnew);
    connect(m_name, &QLineEdit::textChanged, this, listAnew);
    connect(m_name, &QLineEdit::returnPressed, table(), qOverload<>(&QWidget::setFocus));
    connect(header, &QHeaderView::sortIndicatorChanged, this, listAnew);
    connect(m_sort->menu(), &QMenu::aboutToShow, this, &HistoryTab::fillSortMenu);
    connect(table(), &RecordTable::choiceChanged, this, &HistoryTab::enableButtons);
    connect(m_exportReplay, &QPushButton::clicked, this, &HistoryTab::exportReplay);
    connect(m_exportCsv, &QPushButton::clicked, this, &HistoryTab::exportCsv);
    connect(m_delete, &QPushButton::clicked, this, &HistoryTab::deleteChosen);
    connect(new QShortcut(QKeySequence::Delete, table(), nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, m_delete, &QPushButton::click);
}

void HistoryTab::rememberIn(SettingsStore& settings)
{
    const QSignalBlocker quiet(m_hideShort);
    m_hideShort->setChecked(settings.get().hideShortGames);
    connect(m_hideShort, &QCheckBox::toggled, &settings, [&settings](bool hides) {
        settings.update([hides](Settings& each) { each.hideShortGames = hides; });
    });
}

void HistoryTab::keyPressEvent(QKeyEvent* event)
{
    // Enter in the search field leads to the table, and must not close the dialog.
    if (!isEnter(*event))
        RecordsTab::keyPressEvent(event);
}

void HistoryTab::refresh()
{
    table()->setAccessibleName(tr("History"));
    m_name->setPlaceholderText(tr("Search by name"));
    m_name->setAccessibleName(tr("Search by name"));
    m_hideShort->setText(tr("&Hide short games"));
    m_hideShort->setToolTip(tr("Those that were left or lost within %n second(s).", nullptr,
                               static_cast<int>(shortGame.count())));
    m_sort->setText(tr("&Sort"));
    m_exportReplay->setText(tr("&Export replay…"));
    m_exportCsv->setText(tr("Export list as CS&V…"));
    m_delete->setText(tr("&Delete…"));
    m_picker->fill(valueOf(history().summaries()));
    fillTable();
}

void HistoryTab::fillTable()
{
    std::vector<RecordColumn> columns{
        RecordColumns::moment(),
        RecordColumns::player(),
        RecordColumns::rules(),
        RecordColumns::mode(),
        {tr("Outcome"), RecordColumn::Kind::Text,
         [](const GameRecord& game, int) { return RecordTexts::outcome(game); },
         HistoryQuery::Order::Outcome},
        RecordColumns::score(),
        RecordColumns::lines(),
        RecordColumns::time(),
        RecordColumns::pace()};
    const QHeaderView* header = table()->horizontalHeader();
    const HistoryQuery query{.rulesDigest = m_picker->rulesDigest(),
                             .mode = m_picker->mode(),
                             .namePart = m_name->text().trimmed(),
                             .order = columns[std::max(0, header->sortIndicatorSection())].order,
                             .descending = header->sortIndicatorOrder() == Qt::DescendingOrder,
                             .shortest = m_hideShort->isChecked() ? shortGame : Time{}};
    std::vector<GameId> ids = valueOf(history().find(query));

    const bool filtered =
        !(query.rulesDigest + query.mode + query.namePart).isEmpty() || m_hideShort->isChecked();
    m_count->setText(tr("%Ln game(s)", nullptr, static_cast<int>(ids.size())));
    table()->setGames(
        std::move(columns), std::move(ids),
        emptyText(filtered ? tr("No game matches.")
                           : tr("Every game that you play is kept here, with its replay.")));
}

/// The keyboard's way to what a click on a column's title does.
void HistoryTab::fillSortMenu()
{
    QMenu* menu = m_sort->menu();
    QHeaderView* header = table()->horizontalHeader();
    const RecordModel& model = table()->records();
    const int sorted = header->sortIndicatorSection();
    const bool descending = header->sortIndicatorOrder() == Qt::DescendingOrder;
    const auto offer = [&](const QString& text, bool checked, int column, Qt::SortOrder order) {
        QAction* action =
            menu->addAction(text, header, [=] { header->setSortIndicator(column, order); });
        action->setCheckable(true);
        action->setChecked(checked);
    };

    menu->clear();
    for (int column = 0; column < model.columnCount(); ++column) {
        const QVariant order = model.headerData(column, Qt::Horizontal, Qt::InitialSortOrderRole);
        offer(model.column(column).title, column == sorted, column, Qt::SortOrder(order.toInt()));
    }
    menu->addSeparator();
    offer(tr("Ascending"), !descending, sorted, Qt::AscendingOrder);
    offer(tr("Descending"), descending, sorted, Qt::DescendingOrder);
}

void HistoryTab::enableButtons()
{
    const std::size_t chosen = table()->chosenGames().size();
    m_exportReplay->setEnabled(chosen == 1);
    m_exportCsv->setEnabled(table()->records().rowCount() > 0);
    m_delete->setEnabled(chosen > 0);
}

void HistoryTab::deleteChosen()
{
    const std::vector<GameId> ids = table()->chosenGames();
    askThen(
        this,
        [count = static_cast<int>(ids.size())] {
            return tr("Delete %Ln game(s) for good? Scores and replays go too.", nullptr, count);
        },
        [] { return tr("Delete"); },
        [this, ids] {
            if (const Status status = history().remove(ids); !status)
                showMessage(this, status.error().message);
        });
}

void HistoryTab::exportReplay()
{
    const GameId id = table()->chosenGames().front();
    const Result<Replay> replay = history().replay(id);
    if (!replay) {
        showMessage(this, replay.error().message);
        return;
    }
    const Result<OriginalFile> original = replay->isImported() ? history().original(id) : Error{};
    if (!original) {
        askToExport(this, *replay);
        return;
    }
    askWhich(this, [] { return tr("This game was imported. What is to be saved?"); },
             {{[] { return tr("Its &original file"); },
               [this, file = *original] { askToExport(this, file); }},
              {[] { return tr("A Luofang &replay"); },
               [this, game = *replay] { askToExport(this, game); }}});
}

void HistoryTab::exportCsv()
{
    askToSave(
        this, [] { return tr("Export list"); }, [] { return tr("CSV tables (*.csv)"); },
        "luofang-history.csv",
        [this](const QString& path) -> Status {
            const Result<GameRecords> games = history().games(table()->records().ids());
            return games ? writeFile(path, recordsCsv(*games)) : games.error();
        });
}

} // namespace luofang
