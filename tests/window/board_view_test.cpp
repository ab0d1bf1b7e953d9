#include "core/formats/presets.h"
#include "tests/support/scripted_game.h"
#include "ui/board/game_view.h"

#include <QTest>

using namespace luofang;
using namespace luofang::test;

class BoardViewTest : public QObject {
    Q_OBJECT

    /// Notes what the board widget is asked to repaint.
    struct PaintLog : QObject {
        QRegion painted;

        bool eventFilter(QObject* /*watched*/, QEvent* event) override
        {
            if (event->type() == QEvent::Paint)
                painted += static_cast<QPaintEvent*>(event)->region();
            return false;
        }
    };

    static QColor colorAt(GameView& view, Point cell)
    {
        BoardWidget* board = view.board();
        return board->grab().toImage().pixelColor(
            board->wellWithin(board->size()).rectOf(cell).center());
    }

    static void show(GameView& view, const Game& game, QSize size = {800, 600})
    {
        view.resize(size);
        view.showGame(game);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
    }

private slots:
    void init() { applyTheme(ThemeId::HighContrast); }

    void theWellIsLargeAndWhole_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("sideways");
        QTest::newRow("small") << "modern" << QSize(800, 570) << false;
        QTest::newRow("narrow") << "modern" << QSize(420, 1000) << false;
        QTest::newRow("flat") << "classic" << QSize(1900, 400) << false;
        QTest::newRow("4K") << "wide" << QSize(3840, 2160) << false;
        QTest::newRow("sideways") << "modern" << QSize(800, 570) << true;
    }
    void theWellIsLargeAndWhole()
    {
        QFETCH(QString, rules);
        QFETCH(QSize, size);
        QFETCH(bool, sideways);
        GameView view;
        view.setLook({.sideways = sideways});
        show(view, Game(presetSetup(rules, "marathon")), size);
        const QRect board = view.board()->geometry();
        QVERIFY(board.height() > 0.9 * size.height() || board.width() > 0.55 * size.width());
        QCOMPARE(board.width() > board.height(), sideways);
        for (const QWidget* part : view.findChildren<QWidget*>()) {
            QVERIFY(part->geometry().isEmpty() || view.rect().contains(part->geometry()));
            QVERIFY(part == view.board() || !part->geometry().intersects(board));
        }
        const WellGeometry well = view.board()->wellWithin(board.size());
        QVERIFY((view.board()->cellAt(well.rectOf({3, 7}).center()) == Point{3, 7}));
    }

    void showsTheStackAndThePieceUnlessVeiled()
    {
        GameView view;
        show(view, ScriptedGame("modern", "T", "Z_________").game());
        const Theme& theme = currentTheme();
        QCOMPARE(colorAt(view, {0, 0}), theme.colorOf(Cell::Z));
        QCOMPARE(colorAt(view, {4, 19}), theme.colorOf(Cell::T));
        view.setVeiled(true);
        QCOMPARE(colorAt(view, {0, 0}), theme.well);
        QCOMPARE(colorAt(view, {4, 19}), theme.well);
    }

    void aBoardThatIsOutIsShadedAtAnySize()
    {
        ScriptedGame game("modern", "T", "Z_________");
        GameView view;
        view.setFadesWhenOut(true);
        show(view, game.game());
        const auto seen = [&view] {
            const BoardWidget* board = view.board();
            const QPoint cell = board->wellWithin(board->size()).rectOf({0, 0}).center();
            return view.grab().toImage().pixelColor(board->pos() + cell);
        };
        QCOMPARE(seen(), colorAt(view, {0, 0}));
        for (int piece = 0; piece < 40 && !game.game().isOver(); ++piece)
            game.play("hard");
        QVERIFY(game.game().isOver());
        view.showGame(game.game());
        QVERIFY(seen() != colorAt(view, {0, 0}));
        view.resize(1400, 900);
        QVERIFY(seen() != colorAt(view, {0, 0}));
    }

    void aShiftRepaintsOnlyThePieceAndItsGhost()
    {
        ScriptedGame game("modern", "T", "Z_________");
        GameView view;
        show(view, game.game());
        QCoreApplication::processEvents();
        PaintLog log;
        view.board()->installEventFilter(&log);
        view.showGame(game.play("left").game());
        const WellGeometry well = view.board()->wellWithin(view.board()->size());
        QCOMPARE(log.painted, QRegion(well.area(2, 19, 4, 2)));
        QTRY_COMPARE(log.painted, QRegion(well.area(2, 19, 4, 2)) + well.area(2, 0, 4, 2));
    }

    void theBufferAfterManyStepsIsAsIfPaintedAfresh()
    {
        Game game(presetSetup("modern", "zen", 2));
        GameView stepped;
        show(stepped, game);
        for (const Input& input : randomInputs(2, 1200)) {
            game.apply(input);
            stepped.showGame(game);
        }
        GameView fresh;
        show(fresh, game);
        QCOMPARE(stepped.grab().toImage(), fresh.grab().toImage());
    }

    void patternsTellThePiecesApartWithoutColour()
    {
        Tiles tiles;
        tiles.setStyle({ThemeId::Console, 24, true});
        QList<QImage> seen;
        for (const PieceType type : allPieceTypes) {
            const QImage& picture = tiles.picture(Tiles::Kind::Block, cellOf(type));
            QVERIFY(!seen.contains(picture));
            seen.append(picture);
        }
    }

    void effectsEndAndReducedMotionKeepsOnlyCallOuts()
    {
        const WellGeometry well = WellGeometry{}.fitted({400, 600});
        Event lock{.kind = EventKind::Locked};
        BoardEffects effects;
        effects.start(lock, well, true, {});
        QVERIFY(effects.isIdle());
        lock.lock = {{.lines = 2, .spin = Spin::Full, .backToBack = true, .combo = 3}, 0b11};
        QCOMPARE(BoardEffects::callOuts(lock.lock.clear),
                 QStringList({"T-spin double", "Back-to-back", "Combo 3"}));
        for (const bool reduced : {true, false}) {
            effects.start(lock, well, reduced, {});
            QVERIFY(!effects.advance(Millis{100}).isEmpty());
            effects.advance(Millis{1100});
            QVERIFY(effects.isIdle());
        }
    }
};

QTEST_MAIN(BoardViewTest)
#include "board_view_test.moc"
