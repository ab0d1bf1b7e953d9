#include "game_sounds.h"

#include "core/match/game_controller.h"
#include "ui/audio/audio.h"
#include "ui/board/danger.h"

#include <bitset>

namespace luofang {
namespace {

int heardSeats(const MatchFeed& feed, int people)
{
    return std::min(feed.seatCount(), std::max(people, 1));
}

/// Two people at one keyboard each hear their own side.
float panOfSeat(Seat seat, int people)
{
    return people != 2 ? 0 : seat == 0 ? -0.55F : 0.55F;
}

/// Where the level stands still, every ten lines count as one.
int musicLayersOf(const Game& game)
{
    const LevelRules& levels = game.rules().levels;
    const int risen = std::max((game.stats().level - levels.lowest) / levels.notch(),
                               game.stats().lines / Stats::linesPerSplit);
    constexpr std::array<int, MusicMood::mostLayers> joinAt{1, 3, 6};
    return static_cast<int>(std::upper_bound(joinAt.begin(), joinAt.end(), risen) - joinAt.begin());
}

class Accompanist : public QObject {
public:
    using State = GameController::State;

    Accompanist(GameController& controller, Audio& audio, std::function<int()> people)
        : QObject(&controller), m_controller(controller), m_audio(audio),
          m_people(std::move(people))
    {
        m_beat.setTimerType(Qt::PreciseTimer);
        connect(&m_beat, &QTimer::timeout, &audio, [this] { countDown(); });
        connect(&controller, &GameController::started, &audio, [this] {
            m_state = State::Idle;
            m_inDanger.reset();
            m_audio.beginGame();
        });
        connect(&controller, &GameController::stateChanged, &audio,
                [this](State state) { onState(state); });
        connect(&controller, &GameController::gameEnded, &audio, [this] { playEnd(); });
        connect(&controller, &GameController::pieceSpawned, &audio, [this](Seat seat) {
            const Game& game = m_controller.game();
            if (seat == 0 && game.stats().pieces == 0 && game.mode().countdown > Time{})
                m_audio.play(Sound::Go);
        });
        // Queued, so that waking the sound thread never comes between a key and its picture.
        connect(&controller, &GameController::stepped, this, &Accompanist::followGame,
                Qt::QueuedConnection);
    }

private:
    void onState(State state)
    {
        const State before = std::exchange(m_state, state);
        if (state == State::Running)
            m_audio.prepare();
        if (before == State::Running && state == State::Paused)
            m_audio.play(Sound::Pause);
        if (before == State::Paused && state == State::Running)
            m_audio.play(Sound::Resume);
        if (state != State::Running)
            m_audio.setMood({});
        followGame();
        m_audio.setMusicRunning(state == State::Running);
        countDown();
    }

    void countDown()
    {
        if (!m_controller.isLive() || m_controller.now() >= -Millis{100}) {
            m_beat.stop();
            return;
        }
        m_audio.play(Sound::Countdown);
        m_beat.start(std::chrono::round<Millis>(m_controller.game().mode().countdown / 3));
    }

    void followGame()
    {
        if (!m_controller.isLive())
            return;
        const int people = m_people();
        int layers = 0;
        for (Seat seat = 0; seat < heardSeats(m_controller, people); ++seat) {
            const Game& game = m_controller.game(seat);
            const bool was = m_inDanger[seat];
            // It ends lower than it begins, so that the drum does not come and go with each piece.
            m_inDanger[seat] = isInDanger(game, was ? 2 : 0);
            if (m_inDanger[seat] && !was)
                m_audio.play(Cue{.sound = Sound::Danger, .pan = panOfSeat(seat, people)});
            layers = std::max(layers, musicLayersOf(game));
        }
        m_audio.setMood({layers, m_inDanger.any()});
    }

    void playEnd()
    {
        const Outcome outcome = m_controller.game().state().outcome;
        const bool isLoss = outcome == Outcome::ToppedOut && m_people() == 1;
        if (outcome != Outcome::Resigned)
            m_audio.play(isLoss ? Sound::GameOver : Sound::Success);
    }

    GameController& m_controller;
    Audio& m_audio;
    std::function<int()> m_people;
    QTimer m_beat;
    State m_state = State::Idle;
    std::bitset<mostSeats> m_inDanger;
};

} // namespace

void playMove(const MatchFeed& feed, int people, Seat seat, const Event& event, Audio& audio)
{
    if (seat >= heardSeats(feed, people))
        return;
    const float pan = panOfSeat(seat, people);
    audio.play(event, pan);
    if (event.kind == EventKind::Fell && feed.shown(seat).state().held.has(Key::Down))
        audio.play(Cue{Sound::SoftDrop, 1, pan});
    if (event.kind == EventKind::Locked && event.lock.sent > 0 && feed.seatCount() > 1)
        audio.play(Cue{Sound::Attack, event.lock.sent, pan});
}

void accompany(GameController& controller, Audio& audio, const std::function<int()>& people)
{
    new Accompanist(controller, audio, people);
}

} // namespace luofang
