#pragma once

#include "game_record.h"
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
    /// Stores a game that has ended.
    std::optional<GameRecord> store(const Replay& replay);
    /// The same in the background, as the next game starts.
    void storeLater(const Replay& replay);

signals:
    void failed(const QString& message);

private:
    History& m_history;
    SavedGame m_saved;
    Source m_source;
    QTimer m_timer;
};

} // namespace luofang
