#pragma once

#include "core/base/search_worker.h"
#include "search.h"

namespace luofang {

/// Looks for the best placements of a game's piece, in the background.
class HintFinder : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Searches a copy of the game, in place of any earlier search, for about a tenth of a second.
    /// Call `cancel` when the piece locks or the board changes.
    void find(const Game& game, int count = 1);
    /// After this, `found` is not emitted.
    void cancel() { m_worker.cancel(); }
    [[nodiscard]] bool isBusy() const { return m_worker.isBusy(); }

signals:
    /// Up to `count` placements that the piece could still reach, best first, with values that
    /// compare. One of another type than the piece in play needs a hold. None without a piece.
    void found(const std::vector<luofang::Candidate>& candidates);

private:
    SearchWorker m_worker;
};

} // namespace luofang
