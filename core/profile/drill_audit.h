#pragma once

#include "core/store/database_file.h"
#include "core/store/game_record.h"
#include "core/training/drill_deck.h"

namespace luofang {

/// The drills that an older coach judged, and where to look for their games. The coach excuses a
/// move by what the player went on to do, which only the game knows.
struct DrillAudit {
    /// The board of a replay that some of the cards were made of.
    struct Source {
        int seat = 0;
        std::map<QString, int> moves; ///< by the card's id
    };

    std::vector<DrillCard> cards;
    std::vector<GameId> games; ///< still to be searched, from the back

    /// It fails only for a history that is locked. Another unreadable file counts as empty.
    static Result<DrillAudit> read(const DatabaseFile& history, const QString& deckPath);
};

std::optional<DrillAudit::Source> findSource(const Replay& replay,
                                             const std::vector<DrillCard>& cards);

/// For a card whose game is gone: by the opening book, and else by the position alone.
SecondOpinion judgeAlone(const DrillCard& card);

} // namespace luofang
