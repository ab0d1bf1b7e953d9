#pragma once

#include "core/store/database_file.h"
#include "core/store/game_record.h"
#include "game_sums.h"

#include <map>

namespace luofang {

/// Names a recording by its content, wherever it came from.
enum class ReviewKey : qint64 { None };
ReviewKey reviewKeyOf(const Recording& recording);

/// One board of a game in the history.
struct StoredSeat {
    GameId game = GameId::None;
    qint64 playedAtMs = 0; ///< since a new history uses the same ids again
    int seat = 0;

    friend auto operator<=>(const StoredSeat&, const StoredSeat&) = default;
};

/// The file of the reviews, for one thread. All in it can be made again, so whatever is damaged or
/// of another engine version reads as missing.
class ReviewFile {
public:
    /// A review is stored in parts of this many moves, so that a long one can be taken up again.
    static constexpr int movesPerPart = 128;
    /// How many reviews are kept of boards that are in no profile.
    static constexpr int mostLooseReviews = 100;

    /// See `DatabaseFile`.
    ReviewFile(QString path, std::chrono::milliseconds patience,
               std::function<void(const QString&)> onRescue = {});

    /// From the first move on, as far as they are stored.
    [[nodiscard]] std::vector<ReviewedMove> moves(ReviewKey key) const;
    /// `moves` begin at the move `first`, which begins a part.
    Status keepMoves(ReviewKey key, int first, std::span<const ReviewedMove> moves) const;

    /// Every board that has sums, with those that can be used.
    using AllSums = std::map<StoredSeat, std::optional<GameSums>>;
    [[nodiscard]] Result<AllSums> sums() const;
    Status keepSums(const StoredSeat& seat, ReviewKey key, const GameSums& sums) const;
    /// Deletes the sums and the moves of these boards.
    Status forget(std::span<const StoredSeat> seats) const;

private:
    DatabaseFile m_file;
};

} // namespace luofang
