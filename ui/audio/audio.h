#pragma once

#include "sound.h"

#include <QObject>

#include <memory>

namespace luofang {

class SettingsStore;
struct Event;

/// Plays the effects and the tune at the player's volumes. No call waits for the sound system,
/// nothing is opened before it is needed, and without a device all is silent.
class Audio : public QObject {
    Q_OBJECT

public:
    explicit Audio(SettingsStore& settings, QObject* parent = nullptr);
    ~Audio() override;

    /// Opens the device in the background, so that the first sound is on time. Call it when a game
    /// starts.
    void prepare();
    /// The sounds of one of the player's events. `Ended` has none, as it does not tell how: play
    /// `GameOver` or `Success` then.
    void play(const Event& event);
    void play(Sound sound);
    /// Says whether a game is running. The tune plays then, if the player has switched it on, and
    /// goes on from where it stopped.
    void setMusicRunning(bool running);

private:
    class Player;
    std::unique_ptr<Player> m_player;
};

} // namespace luofang
