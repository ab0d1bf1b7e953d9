#include "game_sounds.h"

#include "core/match/game_controller.h"
#include "ui/audio/audio.h"

namespace luofang {
namespace {

void playEventOf(const Game& game, const Event& event, Audio& audio)
{
    const bool isFirst = event.kind == EventKind::Spawned && game.stats().pieces == 0;
    if (isFirst && game.mode().countdown > Time{})
        audio.play(Sound::Go);
    audio.play(event);
}

void playEndOf(const Game& game, bool isDuel, Audio& audio)
{
    const Outcome outcome = game.state().outcome;
    if (outcome != Outcome::Resigned)
        audio.play(outcome != Outcome::ToppedOut || isDuel ? Sound::Success : Sound::GameOver);
}

} // namespace

void playSoundsOf(GameController& controller, Audio& audio, const std::function<bool()>& isDuel)
{
    auto* beat = new QTimer(&controller);
    beat->setTimerType(Qt::PreciseTimer);
    const auto countDown = [&controller, &audio, beat] {
        const bool counting =
            controller.state() == GameController::State::Running && controller.now() < -Millis{100};
        if (!counting) {
            beat->stop();
            return;
        }
        audio.play(Sound::Countdown);
        beat->start(std::chrono::round<Millis>(controller.game().mode().countdown / 3));
    };
    QObject::connect(beat, &QTimer::timeout, &audio, countDown);

    QObject::connect(&controller, &GameController::stateChanged, &audio,
                     [&audio, countDown](GameController::State state) {
                         const bool running = state == GameController::State::Running;
                         if (running)
                             audio.prepare();
                         audio.setMusicRunning(running);
                         countDown();
                     });
    QObject::connect(
        &controller, &GameController::gameEnded, &audio,
        [&controller, &audio, isDuel] { playEndOf(controller.game(), isDuel(), audio); });
    // Queued, so that waking the sound thread never comes between a key and its picture.
    QObject::connect(
        &controller, &GameController::happened, &controller,
        [&controller, &audio, isDuel](Seat seat, const Event& event) {
            if (controller.state() != GameController::State::Idle && (seat == 0 || isDuel()))
                playEventOf(controller.game(), event, audio);
        },
        Qt::QueuedConnection);
}

} // namespace luofang
