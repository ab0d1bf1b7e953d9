#include "high_scores_tab.h"

#include "record_table.h"
#include "record_texts.h"
#include "scroll_shelf.h"
#include "table_picker.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QComboBox>

namespace luofang {

HighScoresTab::HighScoresTab(History& history, const Category& category, QWidget* parent)
    : RecordsTab(history, parent), m_picker(new TablePicker(TablePicker::Offer::RankedModes, this)),
      m_days(makeRecordsCombo("day", this)), m_shelf(new ScrollShelf(history, this)),
      m_day(category.day)
{
    m_picker->wishFor(category);
    controls()->addWidget(m_picker);
    controls()->addWidget(m_days);
    controls()->addStretch();
    static_cast<QBoxLayout*>(layout())->addWidget(m_shelf);
    addTable();
    connect(m_shelf, &ScrollShelf::clicked, table(), &RecordTable::choose);
    connect(table(), &RecordTable::choiceChanged, this, [this] {
        const std::vector<GameId> chosen = table()->chosenGames();
        m_shelf->unroll(chosen.empty() ? GameId::None : chosen.front());
    });

    connect(m_picker, &TablePicker::picked, this, [this] {
        fillDays();
        fillTable();
    });
    connect(m_days, &QComboBox::activated, this, [this] {
        m_day = m_days->currentData().toInt();
        fillTable();
    });
}

void HighScoresTab::markGame(const GameRecord& record)
{
    m_picker->wishFor(record.category);
    m_day = record.category.day;
    m_marked = record.id;
    table()->records().mark(record.id);
    invalidate();
}

void HighScoresTab::resizeEvent(QResizeEvent* /*event*/)
{
    m_shelf->setFixedHeight(height() * 3 / 10);
}

void HighScoresTab::refresh()
{
    table()->setAccessibleName(tr("High scores"));
    m_days->setAccessibleName(tr("Day"));
    m_picker->fill(valueOf(history().summaries()));
    fillDays();
    fillTable();
}

void HighScoresTab::fillDays()
{
    m_days->clear();
    for (const int day : valueOf(history().days(m_picker->rulesDigest(), m_picker->mode())))
        m_days->addItem(RecordTexts::date(Category::dateOf(day)), day);
    m_days->setCurrentIndex(std::max(0, m_days->findData(m_day)));
    m_days->setVisible(m_days->count() > 0);
}

void HighScoresTab::fillTable()
{
    const GameRecords games = valueOf(
        history().top({m_picker->rulesDigest(), m_picker->mode(), m_days->currentData().toInt()}));
    m_shelf->setGames(games);
    m_shelf->setVisible(!games.empty());
    std::vector<GameId> ids;
    for (const GameRecord& game : games)
        ids.push_back(game.id);

    constexpr auto number = RecordColumn::Kind::Number;
    std::vector<RecordColumn> columns{{tr("Place"), RecordColumn::Kind::Text,
                                       [this](const GameRecord& game, int row) {
                                           const QString place = QString::number(row + 1);
                                           return game.id == m_marked ? tr("%1 · new").arg(place)
                                                                      : place;
                                       }},
                                      RecordColumns::player()};
    if (!games.empty() && isByTime(games.front().ranking)) {
        columns.push_back(RecordColumns::time());
        columns.push_back({tr("Pieces"), number,
                           [](const GameRecord& game, int) { return Names::number(game.pieces); }});
        columns.push_back(RecordColumns::pace());
    } else {
        columns.insert(columns.end(),
                       {RecordColumns::score(), RecordColumns::lines(), RecordColumns::time()});
    }
    if (!games.empty() && !games.front().grade.isEmpty())
        columns.push_back(
            {tr("Grade"), number, [](const GameRecord& game, int) { return game.grade; }});
    columns.push_back({tr("Lowest speed"), number, [](const GameRecord& game, int) {
                           return Names::number(game.lowestLevel);
                       }});
    columns.push_back(RecordColumns::date());

    table()->setGames(
        std::move(columns), std::move(ids),
        emptyText(tr(
            "No scores here yet.\nGames with hints do not rank, and timed games must be finished.")));
    table()->choose(m_marked);
}

} // namespace luofang
