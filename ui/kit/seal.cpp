#include "seal.h"

#include "motion.h"
#include "paper.h"
#include "theme.h"

#include <QPainter>
#include <QPixmapCache>

namespace luofang {
namespace {

bool standsInColumns(const QString& text)
{
    return !text.isEmpty() && text.size() <= 4 &&
           std::ranges::all_of(text, [](QChar c) { return c.script() == QChar::Script_Han; });
}

/// A carver stretches each character to fill its part of the stone, but not out of all shape.
QPainterPath carvedInto(const QString& text, const QRectF& room)
{
    const QPainterPath outline = brushOutline(text);
    const QRectF bounds = outline.boundingRect();
    if (bounds.isEmpty())
        return {};
    constexpr double mostStretch = 2;
    const double across = room.width() / bounds.width();
    const double down = room.height() / bounds.height();
    QTransform place = QTransform::fromTranslate(room.center().x(), room.center().y());
    place.scale(std::min(across, mostStretch * down), std::min(down, mostStretch * across));
    return place.translate(-bounds.center().x(), -bounds.center().y()).map(outline);
}

QPainterPath carving(const QString& text, const QRectF& face)
{
    if (!standsInColumns(text))
        return carvedInto(text, face.marginsRemoved(QMarginsF() + 0.1 * face.height()));
    const auto count = static_cast<int>(text.size());
    const int columns = count > 2 ? 2 : 1;
    const double width = face.width() / columns;
    const double gap = count > 1 ? 0.025 * width : 0;
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (int column = 0, next = 0; column < columns; ++column) {
        const int rows = column + 1 == columns ? count - next : count / 2;
        const double height = face.height() / rows;
        for (int row = 0; row < rows; ++row) {
            const QRectF room(face.right() - (column + 1) * width, face.top() + row * height, width,
                              height);
            path.addPath(carvedInto(text[next++], room.adjusted(gap, gap, -gap, -gap)));
        }
    }
    return path;
}

} // namespace

double Seal::aspect() const
{
    if (shape == Shape::Round)
        return 1;
    if (standsInColumns(text))
        return text.size() == 2 ? 0.56 : 1;
    const QRectF bounds = brushOutline(text).boundingRect();
    return std::clamp(0.35 + bounds.width() / 150, 1.0, 4.0);
}

QPixmap Seal::picture(int height) const
{
    const Theme& theme = currentTheme();
    const QColor paste = color.isValid() ? color : theme.seal;
    const QString key = QString("seal %1 %2 %3 %4 %5 %6 ")
                            .arg(indexOf(theme.id))
                            .arg(indexOf(shape))
                            .arg(indexOf(cut))
                            .arg(tilt)
                            .arg(height)
                            .arg(paste.name()) +
                        text;
    QPixmap print;
    if (QPixmapCache::find(key, &print))
        return print;

    const QRectF stone(-height * aspect() / 2, -height / 2.0, height * aspect(), height);
    const double side = std::min(stone.width(), stone.height());
    const QSize size = QTransform().rotate(tilt).mapRect(stone).toAlignedRect().size();
    print = QPixmap(size + QSize(2, 2));
    print.fill(Qt::transparent);
    QPainter painter(&print);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(print.rect()).center());
    painter.rotate(tilt);

    const double rim = std::max(1.0, side * 0.055);
    const double corner = side * (shape == Shape::Round ? 0.5 : 0.09);
    painter.setPen(QPen(paste, rim));
    painter.setBrush(cut == Cut::Sunken ? QBrush(paste) : QBrush());
    painter.drawRoundedRect(stone.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2), corner, corner);
    const double margin = side * (shape == Shape::Round ? 0.21 : 0.13);
    const QColor letters = cut == Cut::Raised    ? paste
                           : theme.isPainterly() ? themeOf(ThemeId::Paper).panel
                                                 : theme.window;
    painter.fillPath(carving(text, stone.adjusted(margin, margin, -margin, -margin)), letters);

    if (theme.isPainterly()) {
        painter.resetTransform();
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        painter.fillRect(print.rect(), speckles(withAlpha(Qt::black, side < 28 ? 0.35 : 0.85),
                                                std::floor(side / 70)));
    }
    painter.end();
    QPixmapCache::insert(key, print);
    return print;
}

void Seal::draw(QPainter& painter, QPointF centre, double height) const
{
    stamp(painter, centre, height, 1);
}

void Seal::stamp(QPainter& painter, QPointF centre, double height, double progress) const
{
    const double ratio = painter.deviceTransform().m11();
    const QPixmap print = picture(qRound(height * ratio));
    const double near = easedOut(progress);
    QRectF area({}, QSizeF(print.size()) * (raisedSize - (raisedSize - 1) * near) / ratio);
    area.moveCenter(centre);
    area.moveTopLeft(QPointF((area.topLeft() * ratio).toPoint()) / ratio);
    const double opacity = painter.opacity();
    painter.setOpacity(opacity * (0.3 + 0.7 * near));
    painter.drawPixmap(area, print, print.rect());
    painter.setOpacity(opacity);
}

SealLabel::SealLabel(Seal seal, int height)
{
    setSeal(std::move(seal), height);
}

void SealLabel::setSeal(Seal seal, int height)
{
    m_seal = std::move(seal);
    m_height = height;
    setFixedSize(m_seal.picture(height).size());
    update();
}

void SealLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_seal.draw(painter, QRectF(rect()).center(), m_height);
}

} // namespace luofang
