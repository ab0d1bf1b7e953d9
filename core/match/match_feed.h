#pragma once

#include "core/game/game.h"

#include <QObject>

namespace luofang {

/// What views need of some boards, whether they are live, recorded or standing still.
class MatchFeed : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// 0 while there is nothing to show.
    [[nodiscard]] virtual int seatCount() const = 0;
    /// The board as of now, by its own clock.
    [[nodiscard]] virtual Game shown(Seat seat) const = 0;
    /// Whether the clocks move on between two `stepped` signals.
    [[nodiscard]] virtual bool isLive() const { return false; }

    /// For feeds that a person can play. `age` is how long ago the key really moved, which matters
    /// after a stall.
    virtual void press(Key /*key*/, Seat /*seat*/, Millis /*age*/) {}
    virtual void release(Key /*key*/, Seat /*seat*/, Millis /*age*/) {}
    virtual void pause() {}

signals:
    /// There are other boards now.
    void started();
    /// Every event, in order. The boards have already made the whole step that it belongs to.
    void happened(luofang::Seat seat, const luofang::Event& event);
    /// Once after each step, when its events are out.
    void stepped();
};

/// Boards that change only when told to.
class StillFeed : public MatchFeed {
public:
    using MatchFeed::MatchFeed;

    void show(std::vector<Game> games)
    {
        const bool areOthers = games.size() != m_games.size();
        m_games = std::move(games);
        if (areOthers)
            emit started();
        emit stepped();
    }

    [[nodiscard]] int seatCount() const override { return static_cast<int>(m_games.size()); }
    [[nodiscard]] Game shown(Seat seat) const override { return m_games[seat]; }

private:
    std::vector<Game> m_games;
};

} // namespace luofang
