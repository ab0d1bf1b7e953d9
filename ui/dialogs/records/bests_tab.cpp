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
    std::vector<Standing> standings = valueOf(history().standings());
    int games = 0;
    Time played{};
    for (const Standing& standing : standings) {
        games += standing.games;
        played += standing.played;
    }
    m_total->setText(
        tr("%Ln game(s) in all, and %1 of play.", nullptr, games).arg(Names::time(played, false)));

    std::erase_if(standings, [](const Standing& standing) { return !standing.best.ranked; });
    std::vector<GameId> ids;
    ids.reserve(standings.size());
    for (const Standing& standing : standings)
        ids.push_back(standing.best.id);

    constexpr auto number = RecordColumn::Kind::Number;
    table()->setAccessibleName(tr("Personal bests"));
    table()->setGames(
        {RecordColumns::rules(),
         RecordColumns::mode(),
         RecordColumns::player(),
         {tr("Best"), number,
          [](const GameRecord& game, int) {
              return (game.grade.isEmpty() ? "" : game.grade + " · ") + RecordTexts::result(game);
          }},
         RecordColumns::pace(),
         RecordColumns::date(),
         {tr("Games"), number,
          [standings](const GameRecord&, int row) { return Names::number(standings[row].games); }},
         {tr("Time played"), number,
          [standings](const GameRecord&, int row) {
              return Names::time(standings[row].played, false);
          }}},
        std::move(ids), emptyText(tr("Your best game under each rule set and mode will be here.")));
}

} // namespace luofang
