#include "game_sounds.h"

#include "audio.h"
#include "game_controller.h"

namespace luofang {
namespace {

void playEventOf(const Game& game, const Event& event, Audio& audio)
{
    const bool isFirst = event.kind == EventKind::Spawned && game.stats().pieces == 0;
    if (isFirst && game.mode().countdown > Time{})
        audio.play(Sound::Go);
    if (event.kind == EventKind::Ended)
        audio.play(game.state().outcome == Outcome::Finished ? Sound::Success : Sound::GameOver);
    else
        audio.play(event);
}

} // namespace

void playSoundsOf(GameController& controller, Audio& audio)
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
    // Queued, so that waking the sound thread never comes between a key and its picture.
    QObject::connect(
        &controller, &GameController::happened, &controller,
        [&controller, &audio](Seat /*seat*/, const Event& event) {
            if (controller.state() != GameController::State::Idle)
                playEventOf(controller.game(), event, audio);
        },
        Qt::QueuedConnection);
}

} // namespace luofang
