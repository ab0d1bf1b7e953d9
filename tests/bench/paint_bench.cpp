// Uses: WIDGETS board

// The worst frame: a full stack, a quad that moves every cell, and all effects at once. It is timed
// from the model's step to the finished picture, beside a plain fill of the same window.

#include "core/formats/presets.h"
#include "ui/board/game_view.h"
#include "ui/kit/backdrop.h"

#include <QApplication>
#include <QBoxLayout>
#include <QElapsedTimer>

#include <cstdio>

using namespace luofang;

namespace {

Game gameBeforeAQuad()
{
    Setup setup = presetSetup("modern", "marathon");
    Board board = setup.rules.field.emptyBoard();
    for (int y = 0; y < 19; ++y) {
        for (int x = 0; x < 10; ++x) {
            if (x != 5)
                board.set({x, y}, cellOf(allPieceTypes[(x + y) % pieceTypeCount]));
        }
    }
    setup.position = {board, {PieceType::I}, PieceType::T, {.clears = 3, .backToBack = true}};
    Game game(setup);
    game.apply(Input::press({}, Key::Clockwise));
    return game;
}

template <class Prepare, class Work>
double medianMillis(Prepare prepare, Work work)
{
    std::vector<double> times(61);
    for (double& time : times) {
        prepare();
        QElapsedTimer timer;
        timer.start();
        work();
        time = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void measure(QSize size)
{
    Backdrop window;
    auto* view = new GameView;
    (new QVBoxLayout(&window))->addWidget(view);
    window.resize(size);
    window.show();
    const auto paint = [&] { QCoreApplication::sendPostedEvents(&window, QEvent::UpdateRequest); };

    const Game before = gameBeforeAQuad();
    const double frame = medianMillis(
        [&] {
            view->setVeiled(true);
            view->setVeiled(false);
            view->showGame(before);
            QCoreApplication::processEvents();
        },
        [&] {
            Game game = before;
            Events events;
            game.apply(Input::press({}, Key::HardDrop), &events);
            for (const Event& event : events)
                view->playEvent(event);
            view->showGame(game);
            paint();
        });

    QImage plain(size, QImage::Format_RGB32);
    const double fill = medianMillis([] {}, [&] { plain.fill(Qt::red); });
    std::printf("%dx%d: worst frame %.2f ms, %.1f x a plain fill of the window (%.2f ms)\n",
                size.width(), size.height(), frame, frame / fill, fill);
}

} // namespace

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    applyTheme(ThemeId::Ink);
    measure({1920, 1080});
    measure({3840, 2160});
}
