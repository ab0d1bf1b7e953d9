#include "core/formats/presets.h"
#include "tests/support/scripted_game.h"
#include "ui/board/game_view.h"

#include <QPainter>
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
            QVERIFY(part == view.board() || part->objectName() == "margin" ||
                    !part->geometry().intersects(board));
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

    void theBufferAfterManyStepsIsAsIfPaintedAfresh_data()
    {
        QTest::addColumn<int>("theme");
        QTest::addColumn<bool>("sideways");
        QTest::newRow("flat") << int(ThemeId::HighContrast) << false;
        QTest::newRow("joined") << int(ThemeId::Paper) << false;
        QTest::newRow("joined, sideways") << int(ThemeId::Ink) << true;
    }
    void theBufferAfterManyStepsIsAsIfPaintedAfresh()
    {
        QFETCH(int, theme);
        QFETCH(bool, sideways);
        applyTheme(ThemeId(theme));
        const Look look{.reducedMotion = true, .sideways = sideways};
        Game game(presetSetup("modern", "zen", 2));
        GameView stepped;
        stepped.setLook(look);
        show(stepped, game);
        for (const Input& input : randomInputs(2, 1200)) {
            game.apply(input);
            stepped.showGame(game);
        }
        GameView fresh;
        fresh.setLook(look);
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

    void aPieceIsOneShapeAndItsNeighbourAnother()
    {
        applyTheme(ThemeId::Paper);
        GameView view;
        show(view, ScriptedGame("modern", "T", "ZZSS______").game());
        const QImage picture = view.board()->grab().toImage();
        const WellGeometry well = view.board()->wellWithin(view.board()->size());
        const auto isPaperAfter = [&](int x) {
            const QRect cell = well.rectOf({x, 0});
            return picture.pixelColor(cell.right(), cell.center().y()) == currentTheme().well;
        };
        QVERIFY(!isPaperAfter(0));
        QVERIFY(isPaperAfter(1));
    }

    void effectsEndAndReducedMotionKeepsOnlyCallOuts()
    {
        applyTheme(ThemeId::Paper);
        const WellGeometry well = WellGeometry{}.fitted({400, 600});
        const Event plain{.kind = EventKind::Locked};
        const Event spin{.kind = EventKind::Locked,
                         .piece = {PieceType::T},
                         .lock = {{.lines = 2, .spin = Spin::Full}, 0b11}};
        QCOMPARE(CallOut::namesOf(spin.lock.clear, PieceType::T), QStringList("T-spin double"));
        for (const bool reduced : {true, false}) {
            BoardEffects effects;
            effects.setWell(well);
            effects.setMargin({-200, 0, 190, 600});
            effects.setLook({.reducedMotion = reduced});
            effects.start(plain, {});
            QCOMPARE(effects.isIdle(), reduced);
            effects.start(spin, {});
            QCOMPARE(effects.advance(Millis{20}).intersects(well.well().adjusted(20, 0, 0, 0)),
                     !reduced);
            QCOMPARE(effects.advance(Millis{60}).isEmpty(), reduced);
            QVERIFY(!effects.advance(Millis{1300}).isEmpty());
            QVERIFY(effects.isIdle());
        }
    }

    void noEffectHidesThePieceItsGhostOrTheStack()
    {
        applyTheme(ThemeId::Paper);
        const WellGeometry well = WellGeometry{}.fitted({400, 600});
        Board stack;
        stack.place({{{0, 1}, {1, 1}, {2, 1}, {3, 1}}}, PieceType::I);
        const auto inkAfterAQuad = [&](const Board& board) {
            QImage picture(well.size(), QImage::Format_RGB32);
            picture.fill(Qt::white);
            QPainter painter(&picture);
            Tiles tiles;
            Flourish{Flourish::Kind::Stroke, {.lock = {{.lines = 4}, 0b1111}}, {}, 0.3}.paint(
                painter, well, tiles, board);
            return 255 - qGray(picture.pixel(well.rectOf({1, 1}).center()));
        };
        QVERIFY(inkAfterAQuad({}) > 150);
        QVERIFY(inkAfterAQuad(stack) < 40);
    }

    void theWellShrinksOnRequest()
    {
        GameView view;
        show(view, Game(presetSetup("modern", "marathon")));
        const int whole = view.board()->height();
        view.setLook({.boardSize = 50});
        QVERIFY(std::abs(2 * view.board()->height() - whole) < whole / 10);
    }
};

QTEST_MAIN(BoardViewTest)
#include "board_view_test.moc"
