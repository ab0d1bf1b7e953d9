// Uses: WIDGETS board

// The worst frames: a full stack, a quad that moves every cell, and all effects at once; then the
// frames that follow it, while a perfect clear sweeps the window. Each is timed to the finished
// picture, beside a plain fill of the same window.

#include "core/formats/presets.h"
#include "ui/board/game_view.h"
#include "ui/kit/backdrop.h"

#include <QApplication>
#include <QBoxLayout>
#include <QElapsedTimer>

#include <cstdio>
#include <thread>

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

double millisOf(const auto& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double medianOf(int runs, const auto& measure)
{
    std::vector<double> times(runs);
    std::ranges::generate(times, measure);
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void measure(QSize size)
{
    Backdrop window;
    auto* view = new GameView;
    (new QVBoxLayout(&window))->addWidget(view);
    window.resize(size);
    window.showScenery(Scenery::behindWell({}));
    window.show();
    const auto paint = [&] { QCoreApplication::sendPostedEvents(&window, QEvent::UpdateRequest); };

    const Game before = gameBeforeAQuad();
    const auto quad = [&] {
        view->setVeiled(true);
        view->setVeiled(false);
        view->showGame(before);
        QCoreApplication::processEvents();
        return millisOf([&] {
            Game game = before;
            Events events;
            game.apply(Input::press({}, Key::HardDrop), &events);
            for (const Event& event : events)
                view->playEvent(event, game);
            view->showGame(game);
            paint();
        });
    };
    const auto worstOfTheRest = [&] {
        quad();
        window.celebrate();
        double worst = 0;
        for (int frame = 0; frame < 160; ++frame) {
            std::this_thread::sleep_for(frameTime);
            worst = std::max(worst, millisOf([&] {
                                 QCoreApplication::processEvents();
                                 paint();
                             }));
        }
        return worst;
    };
    const double first = quad();
    const double frame = medianOf(61, quad);
    const double later = medianOf(5, worstOfTheRest);

    QImage plain(size, QImage::Format_RGB32);
    const double fill = medianOf(61, [&] { return millisOf([&] { plain.fill(Qt::red); }); });
    std::printf("%dx%d: the quad %.2f ms (the first one %.2f), the worst frame after it %.2f ms; "
                "%.1f and %.1f x a plain fill of the window (%.2f ms)\n",
                size.width(), size.height(), frame, first, later, frame / fill, later / fill, fill);
}

} // namespace

int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    applyTheme(ThemeId::Paper);
    measure({1920, 1080});
    measure({3840, 2160});
}
