#include "type.h"

#include "core/base/language.h"
#include "theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QPixmapCache>
#include <QResource>

#include <cmath>
#include <numeric>

namespace luofang {
namespace {

QString brushFamily()
{
    static const QString family =
        QFontDatabase::applicationFontFamilies(
            QFontDatabase::addApplicationFontFromData(
                QResource(":/typeface/luofang-kai.ttf").uncompressedData()))
            .value(0, "KaiTi"); // Windows's own, for a build without ours
    return family;
}

/// Left to itself, the system may draw Chinese with a Japanese font's forms.
QStringList chineseFamilies()
{
    static const QMap<QString, QStringList> preferred{
        {"zh_CN",
         {"Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei UI",
          "WenQuanYi Micro Hei"}},
        {"zh_TW",
         {"Noto Sans CJK TC", "Source Han Sans TC", "PingFang TC", "Microsoft JhengHei UI",
          "WenQuanYi Micro Hei"}}};
    QStringList families = preferred.value(currentLanguage());
    families.removeIf([](const QString& family) { return !QFontDatabase::hasFamily(family); });
    return families.mid(0, 1);
}

/// Qt keeps no glyphs above 64 pixels, and would draw a 4K window's figures from outlines each
/// time.
void drawCachedGlyph(QPainter& painter, QPointF at, QChar c)
{
    const double ratio = painter.device()->devicePixelRatio();
    const int size = painter.font().pixelSize();
    if (size * ratio < 64) {
        painter.drawText(at, c);
        return;
    }
    const QPoint origin(size / 8, size);
    const QString key =
        QString("figure %1 %2 %3 %4")
            .arg(c, painter.font().key(), painter.pen().color().name(), QString::number(ratio));
    QPixmap glyph;
    if (!QPixmapCache::find(key, &glyph)) {
        glyph = QPixmap(QSize(size, size) * 1.3 * ratio);
        glyph.setDevicePixelRatio(ratio);
        glyph.fill(Qt::transparent);
        QPainter onGlyph(&glyph);
        onGlyph.setFont(painter.font());
        onGlyph.setPen(painter.pen());
        onGlyph.drawText(origin, c);
        onGlyph.end();
        QPixmapCache::insert(key, glyph);
    }
    painter.drawPixmap(at - origin, glyph);
}

} // namespace

void applyFont()
{
    const bool isBrush = currentTheme().isPainterly();
    // What the brush face lacks, such as the characters of a name, comes from the system's fonts.
    QStringList families = isBrush ? QStringList{brushFamily()} : QStringList();
    families << chineseFamilies();
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    // Its letters are small for their size.
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0) * (isBrush ? 1.125 : 1));
    if (!families.isEmpty())
        font.setFamilies(families);
    if (isBrush)
        font.setHintingPreference(QFont::PreferVerticalHinting);
    QApplication::setFont(font);
}

QFont pixelFont(double size, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPixelSize(std::max(1, qRound(size)));
    font.setWeight(weight);
    return font;
}

QFont fittedFont(const QString& text, double width, double size, QFont::Weight weight)
{
    const QFont font = pixelFont(size, weight);
    const double needed = QFontMetricsF(font).horizontalAdvance(text);
    return needed <= width ? font : pixelFont(std::floor(size * width / needed), weight);
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight)
{
    if (font.pixelSize() > 0)
        font.setPixelSize(qRound(font.pixelSize() * factor));
    else
        font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QPainterPath brushOutline(const QString& text)
{
    QFont font = pixelFont(100, QFont::Bold);
    font.setFamilies(QStringList{brushFamily()} << font.families());
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    outline.addText(0, 0, font, text);
    return outline;
}

void drawCharacter(QPainter& painter, const QRectF& box, QChar character, const QBrush& ink)
{
    const QPainterPath outline = brushOutline(character);
    const QPointF middle = outline.boundingRect().center();
    QTransform place = QTransform::fromTranslate(box.center().x(), box.center().y());
    place.scale(box.width() / 100, box.height() / 100).translate(-middle.x(), -middle.y());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(place.map(outline), ink);
    painter.restore();
}

void drawTabular(QPainter& painter, const QRectF& area, const QString& text, double size)
{
    const auto advances = [&] {
        const QFontMetricsF metrics(painter.font());
        std::vector<double> widths;
        for (const QChar c : text)
            widths.push_back(metrics.horizontalAdvance(c.isDigit() ? QChar('0') : c));
        return widths;
    };
    painter.setFont(pixelFont(size, QFont::DemiBold));
    std::vector<double> widths = advances();
    if (const double total = std::accumulate(widths.begin(), widths.end(), 0.0);
        total > area.width()) {
        painter.setFont(pixelFont(std::floor(size * area.width() / total), QFont::DemiBold));
        widths = advances();
    }
    QPointF at(area.right(), area.center().y() + QFontMetricsF(painter.font()).capHeight() / 2);
    for (qsizetype i = text.size() - 1; i >= 0; --i) {
        at.rx() -= widths[i];
        drawCachedGlyph(painter, at, text[i]);
    }
}

} // namespace luofang
