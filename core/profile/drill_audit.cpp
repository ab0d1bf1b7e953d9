#include "drill_audit.h"

#include "core/book/own_openers.h"
#include "core/engine/placements.h"
#include "core/field/centred_piece.h"
#include "core/game/timeline.h"

#include <QSet>

namespace luofang {
namespace {

/// A drill holds only the move's cells. If a spin can end there, the player is taken to have spun.
std::optional<Placement> playedIn(const Drill& drill)
{
    const Game game = drill.game();
    const Rules& rules = game.rules();
    std::optional<Placement> found;
    for (const PieceType type : allPieceTypes) {
        if (CentredPiece::covering(type, drill.played).cells() == drill.played)
            found = Placement{type, drill.played};
    }
    if (!found || !game.piece() || !game.board().fits(drill.played))
        return std::nullopt;
    for (const Placement& placement :
         placementsOf(game.board(), rules, rules.spawned(found->type))) {
        if (placement.cells == drill.played)
            found->spin = std::max(found->spin, placement.spin);
    }
    return found;
}

} // namespace

Result<DrillAudit> DrillAudit::read(const DatabaseFile& history, const QString& deckPath)
{
    DrillDeck deck(deckPath);
    std::ignore = deck.peek();
    DrillAudit audit;
    std::ranges::copy_if(deck.cards(), std::back_inserter(audit.cards), &DrillCard::isStale);
    if (audit.cards.empty())
        return audit;

    QSet<QString> digests;
    for (const DrillCard& card : audit.cards)
        digests.insert(Category::of(card.drill.setup).rulesDigest);
    const Status status = history.read([&](Database& db) {
        db.run("SELECT id, rules_digest FROM games ORDER BY id", {}, [&](const QSqlQuery& row) {
            if (digests.contains(row.value(1).toString()))
                audit.games.push_back(GameId{row.value(0).toLongLong()});
        });
    });
    if (!status && status.error().kind == Error::Kind::Busy)
        return status.error();
    return audit;
}

std::optional<DrillAudit::Source> findSource(const Replay& replay,
                                             const std::vector<DrillCard>& cards)
{
    for (int seat = 0; seat < std::ssize(replay.players); ++seat) {
        const Recording& recording = replay.players[seat].recording;
        std::optional<Timeline> timeline;
        DrillAudit::Source source{seat};
        for (const DrillCard& card : cards) {
            if (card.drill.setup.seed != recording.setup.seed)
                continue;
            if (!timeline)
                timeline.emplace(recording);
            const auto& moves = timeline->moves();
            const auto move = std::ranges::find_if(moves, [&](const Timeline::Move& each) {
                return each.locked.cells == card.drill.played &&
                       card.drill.startsAs(timeline->gameAt(each.start));
            });
            if (move != moves.end())
                source.moves.emplace(card.id, static_cast<int>(move - moves.begin()));
        }
        if (!source.moves.empty())
            return source;
    }
    return std::nullopt;
}

SecondOpinion judgeAlone(const DrillCard& card)
{
    const Drill& drill = card.drill;
    // Of the modes that are reviewed, only this one has an aim to itself.
    SecondOpinion opinion{.id = card.id,
                          .mode = drill.setup.mode.aim == Aim::Attack ? "versus" : ""};
    const std::optional<Placement> played = playedIn(drill);
    if (played) {
        const Judgement judgement = judgeAttempt(drill, *played, *playersBook());
        opinion.verdict = judgement.verdict;
        opinion.flaw = judgement.reason.flaw;
    }
    return opinion;
}

} // namespace luofang
