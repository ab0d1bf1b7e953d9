#include "judgement_fumen.h"

#include "coach_words.h"
#include "core/formats/fumen/fumen_games.h"
#include "step.h"

namespace luofang {

Result<QString> fumenOfJudgement(const Board& board, const Judgement& judgement)
{
    const auto pageOf = [](const Board& stack, const Ply& ply) {
        return fumenPageOf(stack, Event{.piece = {.type = ply.type}, .cells = ply.cells});
    };
    Result<FumenPage> played = pageOf(board, judgement.played);
    if (!played)
        return played.error();
    played->lock = false;
    played->comment =
        QCoreApplication::translate("CoachWords", "%1: %2")
            .arg(CoachWords::verdict(judgement.verdict), CoachWords::reason(judgement));

    FumenPages pages{*played};
    Board stack = board;
    for (const Ply& ply : judgement.line) {
        Result<FumenPage> page = pageOf(stack, ply);
        if (!page)
            break;
        page->comment = QCoreApplication::translate("CoachWords", "The coach’s line");
        pages.push_back(*page);
        stack = boardAfter(stack, ply.type, ply.cells);
    }
    return fumenOf(std::move(pages));
}

} // namespace luofang
