#pragma once

#include "saved_game.h"

#include <QTimer>

namespace luofang {

class History;

/// Sees to it that a page's games are never lost: the one in play is saved every few seconds, and
/// each that ends goes into the history.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    /// The unfinished game, if there is one.
    using Source = std::function<std::optional<Replay>()>;

    GameKeeper(History& history, const QString& folder);

    /// A game that an earlier run left unfinished.
    std::optional<Replay> takeLeftover();
    void setSource(Source source) { m_source = std::move(source); }

    /// A running game is saved regularly, and one that stops at once.
    void setRunning(bool running);
    void save();
    /// The same, but if the source has no game, the one that was saved is deleted.
    void saveOrDiscard();
    /// Hands over a game that has ended or was given up. Returns the name of its `Arrival`.
    QString store(const Replay& replay);
    /// Waits for the disk, and says whether every game is on it.
    bool flush() { return m_saved.flush(); }

signals:
    void failed(const QString& message);

private:
    SavedGame m_saved;
    Source m_source;
    QTimer m_timer;
};

} // namespace luofang
