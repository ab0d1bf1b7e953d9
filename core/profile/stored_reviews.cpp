#include "stored_reviews.h"

namespace luofang {

// The interface waits less than a player notices, and quitting not for long.
StoredReviews::StoredReviews(const QString& path, QObject* parent)
    : QObject(parent), m_promptFile(path, Millis{15}),
      m_file(path, Millis{1000}, [this](const QString& notice) {
          m_queue.reply([this, notice] { emit rescued(notice); });
      })
{
}

std::unique_ptr<GameReviewer> StoredReviews::reviewerOf(const Recording& recording)
{
    const ReviewKey key = reviewKeyOf(recording);
    return reviewerOf(key, Turns::of(recording), m_promptFile.moves(key));
}

std::unique_ptr<GameReviewer> StoredReviews::reviewerOf(ReviewKey key, Turns turns,
                                                        std::vector<ReviewedMove> stored)
{
    auto made = std::make_unique<GameReviewer>(std::move(turns), std::move(stored));
    GameReviewer* reviewer = made.get();
    const auto kept = std::make_shared<int>(reviewer->reviewed());
    const auto keep = [this, reviewer, key, kept] {
        if (reviewer->reviewed() == *kept)
            return;
        const int first = *kept - *kept % ReviewFile::movesPerPart;
        *kept = reviewer->reviewed();
        write([key, first,
               moves = std::vector(reviewer->moves().begin() + first, reviewer->moves().end())](
                  const ReviewFile& file) { return file.keepMoves(key, first, moves); });
    };
    connect(reviewer, &GameReviewer::progressed, this, [reviewer, kept, keep] {
        if (reviewer->reviewed() / ReviewFile::movesPerPart > *kept / ReviewFile::movesPerPart)
            keep();
    });
    connect(reviewer, &GameReviewer::stopped, this, keep);
    connect(reviewer, &GameReviewer::finished, this, keep);
    return made;
}

void StoredReviews::keepSums(const StoredSeat& seat, ReviewKey key, const GameSums& sums)
{
    write([=](const ReviewFile& file) { return file.keepSums(seat, key, sums); });
}

void StoredReviews::write(std::function<Status(const ReviewFile&)> job)
{
    run(std::move(job), [this](const Status& status) {
        // A lock passes by itself, and what was missed for it is made again.
        const bool isFine = status || status.error().kind == Error::Kind::Busy;
        const QString trouble = isFine ? QString() : status.error().message;
        if (std::exchange(m_trouble, trouble) != trouble)
            emit troubleChanged();
    });
}

} // namespace luofang
