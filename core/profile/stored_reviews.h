#pragma once

#include "core/coach/game_reviewer.h"
#include "core/store/user_files.h"
#include "review_file.h"

namespace luofang {

/// Hands out reviewers that begin with what is stored, and stores what they find. It must outlive
/// them. It touches no file until it is asked to.
class StoredReviews : public QObject {
    Q_OBJECT

public:
    explicit StoredReviews(const QString& path = reviewsPath(), QObject* parent = nullptr);

    /// Complete at once if the game has been reviewed.
    std::unique_ptr<GameReviewer> reviewerOf(const Recording& recording);
    /// The same from parts that were got ready in the background.
    std::unique_ptr<GameReviewer> reviewerOf(ReviewKey key, Turns turns,
                                             std::vector<ReviewedMove> stored);
    void keepSums(const StoredSeat& seat, ReviewKey key, const GameSums& sums);

    /// Runs `job(file)` on the store's thread, after every write so far. Its result goes to `done`
    /// from the event loop.
    template <class Job, class Done>
    void run(Job job, Done done)
    {
        m_queue.append([this, job = std::move(job), done = std::move(done)] {
            m_queue.reply([done, result = job(m_file)]() mutable { done(std::move(result)); });
        });
    }
    /// Waits for the background's work, as the destructor does.
    void flush() { m_queue.wait(); }
    /// Why the last write failed; empty if it did not.
    [[nodiscard]] const QString& trouble() const { return m_trouble; }

signals:
    void troubleChanged();
    /// The player must be told that a damaged file was set aside.
    void rescued(const QString& message);

private:
    void write(std::function<Status(const ReviewFile&)> job);

    ReviewFile m_promptFile;
    ReviewFile m_file; ///< the queue's own
    QString m_trouble;
    JobQueue m_queue;
};

} // namespace luofang
