#pragma once

#include "sound.h"

#include <QObject>

#include <memory>

namespace luofang {

class SettingsStore;
struct Event;

/// Plays the effects and the music at the player's volumes. No call waits for the sound system,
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
    void play(const Event& event, float pan = 0);
    void play(Sound sound) { play(Cue{sound}); }
    virtual void play(Cue cue);

    /// Gives the next piece of music its turn.
    void beginGame();
    virtual void setMood(MusicMood mood);
    /// Says whether a game is running. The music plays then, if the player has switched it on, and
    /// goes on from where it stopped.
    void setMusicRunning(bool running);

    /// Reads the folder's `sounds` and `music` in the background, again with each call, and plays
    /// them in place of ours. Empty: ours.
    void setSkin(const QString& folder);

signals:
    /// Some of the skin's files cannot be played. The message is plain text, with a line for each.
    void skinFault(const QString& message);

private:
    class Player;
    std::unique_ptr<Player> m_player;
};

} // namespace luofang
