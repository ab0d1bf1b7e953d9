#pragma once

#include <QFont>
#include <QPainterPath>

class QPainter;

namespace luofang {

/// Sets the application's font to one that suits the theme and the language.
void applyFont();

/// The application's font at a size in pixels, for text that scales with the well.
QFont pixelFont(double size, QFont::Weight weight = QFont::Normal);
/// The same, or smaller if `text` would be wider than `width`.
QFont fittedFont(const QString& text, double width, double size,
                 QFont::Weight weight = QFont::Normal);
/// The same font, at this multiple of its size.
QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

/// The outline of a text in the brush face, in any theme, with an em of 100 and its baseline at 0.
QPainterPath brushOutline(const QString& text);
/// One large character in the brush face, with `box` as its em.
void drawCharacter(QPainter& painter, const QRectF& box, QChar character, const QBrush& ink);

/// Right-aligned, shrunk to fit, and with digits of one width whatever the font, so that a running
/// clock stands still.
void drawTabular(QPainter& painter, const QRectF& area, const QString& text, double size);

} // namespace luofang
