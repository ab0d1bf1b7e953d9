#include "game_sounds.h"

#include "core/match/game_controller.h"
#include "ui/audio/audio.h"

namespace luofang {
namespace {

void playEndOf(const Game& game, bool isDuel, Audio& audio)
{
    const Outcome outcome = game.state().outcome;
    if (outcome != Outcome::Resigned)
        audio.play(outcome != Outcome::ToppedOut || isDuel ? Sound::Success : Sound::GameOver);
}

} // namespace

void accompany(GameController& controller, Audio& audio, const std::function<bool()>& isDuel)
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
    QObject::connect(
        &controller, &GameController::pieceSpawned, &audio, [&controller, &audio](Seat seat) {
            const Game& game = controller.game();
            if (seat == 0 && game.stats().pieces == 0 && game.mode().countdown > Time{})
                audio.play(Sound::Go);
        });
}

} // namespace luofang
