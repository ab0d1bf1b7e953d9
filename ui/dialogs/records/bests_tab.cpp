#include "bests_tab.h"

#include "record_table.h"
#include "record_texts.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

#include <QBoxLayout>

namespace luofang {

BestsTab::BestsTab(History& history, QWidget* parent)
    : RecordsTab(history, parent), m_total(makeLabel(TextRole::Muted, this))
{
    controls()->addWidget(m_total);
    addTable();
}

void BestsTab::refresh()
{
    std::vector<TableSummary> summaries = valueOf(history().summaries());
    int games = 0;
    Time played{};
    for (const TableSummary& summary : summaries) {
        games += summary.games;
        played += summary.played;
    }
    m_total->setText(
        tr("%Ln game(s) in all, and %1 of play.", nullptr, games).arg(Names::time(played, false)));

    std::erase_if(summaries, [](const TableSummary& summary) { return !summary.best.ranked; });
    std::vector<GameId> ids;
    ids.reserve(summaries.size());
    for (const TableSummary& summary : summaries)
        ids.push_back(summary.best.id);

    constexpr auto number = RecordColumn::Kind::Number;
    table()->setAccessibleName(tr("Personal bests"));
    table()->setGames(
        {RecordColumns::rules(),
         RecordColumns::mode(),
         RecordColumns::player(),
         {tr("Best"), number,
          [](const GameRecord& game, int) {
              return (game.grade.isEmpty() ? "" : game.grade + " · ") + Names::result(game);
          }},
         RecordColumns::pace(),
         RecordColumns::date(),
         {tr("Games"), number,
          [summaries](const GameRecord&, int row) { return Names::number(summaries[row].games); }},
         {tr("Time played"), number,
          [summaries](const GameRecord&, int row) {
              return Names::time(summaries[row].played, false);
          }}},
        std::move(ids), emptyText(tr("Your best game under each rule set and mode will be here.")));
}

} // namespace luofang
