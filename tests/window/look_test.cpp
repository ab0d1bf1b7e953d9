// The kit: the typeface, the landscape, the colours and players' skins.

#include "core/base/files.h"
#include "core/base/language.h"
#include "core/formats/presets.h"
#include "core/match/bot_game.h"
#include "core/match/engine_player.h"
#include "core/store/settings_file.h"
#include "tests/support/test_paths.h"
#include "ui/board/tiles.h"
#include "ui/kit/backdrop.h"
#include "ui/kit/skin.h"

#include <QDir>
#include <QPainter>
#include <QPainterPath>
#include <QRawFont>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>

using namespace luofang;

class LookTest : public QObject {
    Q_OBJECT

    using Light = std::array<double, 3>;

    static Light lightOf(const QColor& color)
    {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return {linear(color.redF()), linear(color.greenF()), linear(color.blueF())};
    }

    static double contrast(const QColor& a, const QColor& b)
    {
        const auto luminance = [](const QColor& color) {
            const auto [red, green, blue] = lightOf(color);
            return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
        };
        return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
    }

    /// By the matrix of Machado, Oliveira and Fernandes (2009), in steps of 0 to 1 as displayed.
    static double distanceInDeuteranopia(const QColor& a, const QColor& b)
    {
        constexpr std::array<Light, 3> matrix{
            {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}};
        double squares = 0;
        for (const Light& row : matrix) {
            const auto seen = [&](const QColor& color) {
                const Light light = lightOf(color);
                const double sum = row[0] * light[0] + row[1] * light[1] + row[2] * light[2];
                return std::pow(std::max(sum, 0.0), 1 / 2.2);
            };
            squares += std::pow(seen(a) - seen(b), 2);
        }
        return std::sqrt(squares);
    }

    static Recording botGame(int pieces)
    {
        EnginePlayer bot(Skill{.limits = {300}});
        BotGame game(presetSetup("modern", "marathon", 2), {&bot});
        game.playTo(pieces);
        return game.match().recording();
    }

    static void savePicture(const QString& path, QSize size, const QColor& color)
    {
        QImage picture(size, QImage::Format_RGB32);
        picture.fill(color);
        QVERIFY(picture.save(path, "PNG"));
    }

private slots:
    void init()
    {
        setLanguage("en");
        applyTheme(ThemeId::Paper);
        Skin::apply({});
    }

    void theTypefaceHasEveryCharacterOfOursAndNoOthers()
    {
        const QRawFont face = QRawFont::fromFont(pixelFont(20));
        QCOMPARE(face.familyName(), "Luofang Kai");
        QString missing;
        for (const char* path :
             {"translations/zh_CN.ts", "translations/zh_TW.ts", "ui/kit/seal_words.h"}) {
            for (const QChar c : QString::fromUtf8(*readFile(test::sourcePath(path), 1 << 22))) {
                if (c.isPrint() && !face.supportsCharacter(c) && !missing.contains(c))
                    missing += c;
            }
        }
        QCOMPARE(missing, "");
        const QChar inAName(0x9F98);
        QVERIFY(!face.supportsCharacter(inAName));
        QVERIFY(!brushOutline(inAName).isEmpty());
    }

    void theEllipsisSitsOnTheLineOnlyAfterLatinLetters()
    {
        const auto picture = [](const QString& text) {
            QPainterPath path;
            path.addText({}, pixelFont(40), text);
            return path;
        };
        QCOMPARE(picture("Export…"), picture("Export..."));
        QVERIFY(picture("导出…") != picture("导出..."));
    }

    void textIsLegibleAndTheCoachsColoursDiffer()
    {
        // The check catches a green and an orange that look alike in deuteranopia.
        QVERIFY(distanceInDeuteranopia({0x7C, 0xC4, 0x8A}, {0xEF, 0x80, 0x50}) < 0.3);
        for (const ThemeId id :
             {ThemeId::Ink, ThemeId::Paper, ThemeId::Console, ThemeId::HighContrast}) {
            const Theme& theme = themeOf(id);
            QVERIFY(distanceInDeuteranopia(theme.note, theme.better) > 0.6);
            for (const QColor& ink :
                 {theme.text, theme.muted, theme.accent, theme.note, theme.better}) {
                QVERIFY2(contrast(ink, theme.window) >= 4.5, qPrintable(ink.name()));
                QVERIFY2(contrast(ink, theme.panel) >= 4.5, qPrintable(ink.name()));
            }
        }
    }

    void everyTenLinesPaintARidge()
    {
        const Recording recording = botGame(110);
        const Landscape landscape = Landscape::of(recording);
        QCOMPARE(std::ssize(landscape.skylines()), playedOut(recording).stats().lines / 10);
        QVERIFY(landscape.skylines().size() >= 3);
        const Scenery scenery = Scenery::behindWell(landscape);
        QCOMPARE(scenery.mountains.back().skyline, landscape.skylines().back());
        QVERIFY(landscape.skylines().front() != landscape.skylines().back());
    }

    void aSceneryPaintedInPartsIsTheWhole()
    {
        Scenery scenery = Scenery::title();
        scenery.isGilded = true;
        for (const QSize size : {QSize(901, 613), QSize(7, 300), QSize(300, 3)}) {
            const SceneryPainter painter(scenery, size, currentTheme());
            QImage parts(size, QImage::Format_RGB32);
            for (int y = 0; y < size.height(); y += 97) {
                for (int x = 0; x < size.width(); x += 61)
                    painter.paint(parts, {x, y, 61, 97});
            }
            // A curve's smoothing may differ by a shade where a part cuts it.
            const QImage whole = painter.picture();
            int others = 0;
            for (int y = 0; y < size.height(); ++y) {
                for (int x = 0; x < size.width(); ++x)
                    others +=
                        std::abs(qGray(parts.pixel(x, y)) - qGray(whole.pixel(x, y))) > 24 ? 1 : 0;
            }
            QCOMPARE(others, 0);
        }
    }

    void aSweepEndsOnTheNewScenery()
    {
        Backdrop swept;
        Backdrop direct;
        const Scenery later = Scenery::behindWell(Landscape::of(botGame(60)));
        swept.showScenery(Scenery::behindWell({}));
        direct.showScenery(later);
        const QImage before = swept.grab().toImage();
        const QImage after = direct.grab().toImage();
        const auto sample = [](const QImage& picture) {
            return picture.scaled(16, 12, {}, Qt::SmoothTransformation);
        };
        QVERIFY(sample(before) != sample(after));
        swept.sweepTo(later);
        QCOMPARE(swept.grab().toImage(), before);
        QTRY_COMPARE(sample(swept.grab().toImage()), sample(after));
    }

    void aGreenScreenLiesOnlyBehindAWell()
    {
        Backdrop backdrop;
        backdrop.setLook({.background = Background::Green});
        QCOMPARE(backdrop.grab().toImage().pixelColor(9, 9), currentTheme().window);
        backdrop.showScenery(Scenery::behindWell({}));
        QCOMPARE(backdrop.grab().toImage().pixelColor(9, 9), QColor("#00b140"));
    }

    void aSkinReplacesTheTilesAndTheBackground()
    {
        const QTemporaryDir folder;
        QImage sheet(270, 30, QImage::Format_RGB32);
        for (int index = 0; index < 9; ++index)
            QPainter(&sheet).fillRect(30 * index, 0, 30, 30, QColor(20 * index, 0, 0));
        QVERIFY(sheet.save(folder.filePath("Tiles.PNG")));
        QVERIFY(writeFile(folder.filePath("tiles.aseprite"), "what it was drawn in"));
        savePicture(folder.filePath("背景.png"), {4, 4}, Qt::red);
        savePicture(folder.filePath("background.jpg"), {64, 9}, Qt::blue);
        Skin::apply(Skin::load(folder.path()));
        QCOMPARE(Skin::current().faults(), QStringList());

        Tiles tiles;
        tiles.setStyle(Tiles::Style::of({}, 41));
        for (const auto& [cell, index] : {std::pair{Cell::Garbage, 0}, {Cell::Z, 2}, {Cell::T, 8}})
            QCOMPARE(tiles.picture(Tiles::Kind::InWell, cell).pixelColor(40, 40).red(), 20 * index);
        Backdrop backdrop;
        backdrop.showScenery(Scenery::behindWell({}));
        QCOMPARE(backdrop.grab().toImage().pixelColor(9, 9), QColor(Qt::blue));
    }

    void aBadSkinIsNamedWithItsCause()
    {
        const QTemporaryDir folder;
        const auto fault = [&] { return Skin::load(folder.path()).faults().join('\n'); };
        QVERIFY(
            Skin::load(folder.filePath("gone")).faults().value(0).contains("gone” cannot be read"));
        QVERIFY(fault().contains("holds no skin"));
        QVERIFY(writeFile(folder.filePath("tiles.png"), "no picture"));
        QVERIFY(fault().contains("tiles.png” cannot be read as a picture"));
        savePicture(folder.filePath("tiles.png"), {100, 30}, Qt::red);
        QVERIFY(fault().contains("is 100 by 30 pixels"));
        savePicture(folder.filePath("background.png"), {Skin::widestPicture + 1, 1}, Qt::red);
        QVERIFY(fault().contains("background.png” is too large"));
        const Skin skin = Skin::load(folder.path());
        QVERIFY(skin.tilesKey() == 0 && skin.background().isNull());
    }

    void releasedSettingsKeepTheirThemeAndFigures()
    {
        Settings fresh;
        QCOMPARE(fresh.look.theme, ThemeId::System);
        Settings old;
        QVERIFY(parseSettings(R"({"version": 1, "look": {"theme": "ink", "legend": true}})", old));
        QCOMPARE(old.look.theme, ThemeId::Ink);
        QVERIFY(old.look.figures.pace && old.look.figures.keys);
        QVERIFY(parseSettings(formatSettings(fresh), old));
        QVERIFY(old == fresh);
    }
};

QTEST_MAIN(LookTest)
#include "look_test.moc"
