#pragma once

#include "core/net/room_visit.h"
#include "core/store/room_choices.h"
#include "ui/kit/page.h"

class QStackedLayout;

namespace luofang {

class Audio;
class RoomArena;
class RoomEntrance;
class RoomLobby;
class SettingsStore;

/// Play with people on other computers, from finding a room to the rematch. Unlike other pages it
/// goes on while hidden, so that a round can be reviewed in the room, until it is told to `leave`.
class OnlinePage : public Page {
    Q_OBJECT

public:
    OnlinePage(SettingsStore& settings, Audio& audio, QWidget* parent = nullptr);
    ~OnlinePage() override;

    void togglePause() override;

    /// Gives up any round in play, and closes every socket.
    void leave();
    /// The same, but first asks if that would cost the player or anyone else something.
    void leaveThen(const std::function<void()>& then);

    [[nodiscard]] net::RoomVisit& visit() { return m_visit; }
    /// The player's unfinished round, as far as it is known here.
    [[nodiscard]] std::optional<Replay> runningRound() const;

signals:
    /// A round of the player's begins, so the page must be shown.
    void roundBegan();
    /// One was decided or broken off, and is to be stored.
    void roundEnded(const luofang::Replay& replay);
    void watchRequested(const luofang::Replay& replay, luofang::Whose whose);
    void reviewRequested(const luofang::Replay& replay, int seat, luofang::Whose whose);
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followVisit();
    void beginRound();
    void endVisit(net::Reason reason);
    void applyHandling();
    void review(const net::Round& round);
    void watch(const net::Round& round);
    void showScreen(QWidget* screen);
    [[nodiscard]] Replay replayOf(const net::Round& round) const;
    [[nodiscard]] QString costOfLeaving() const;

    SettingsStore& m_settings;
    RoomChoiceStore m_choices;
    net::RoomVisit m_visit;
    QStackedLayout* m_screens;
    RoomEntrance* m_entrance;
    RoomLobby* m_lobby;
    RoomArena* m_arena;
};

} // namespace luofang
