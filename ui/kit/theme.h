#pragma once

#include "core/field/board.h"
#include "core/store/settings.h"

#include <QColor>
#include <QFont>

namespace luofang {

/// The colours of one look, shared by the well, the pages and the dialogs.
struct Theme {
    ThemeId id = ThemeId::Ink;
    QColor window;
    QColor panel; ///< cards, fields and menus
    QColor well;
    QColor grid;
    QColor line; ///< borders and axes
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor danger;
    std::array<QColor, 9> cells; ///< by `Cell`

    /// The ink and paper themes; the other two keep to flat colour and square corners.
    [[nodiscard]] bool isPainterly() const { return id == ThemeId::Ink || id == ThemeId::Paper; }
    [[nodiscard]] const QColor& colorOf(Cell cell) const { return cells[indexOf(cell)]; }
};

const Theme& themeOf(ThemeId id);

/// The theme last applied. Widgets that paint with it get a `PaletteChange` event when it changes.
const Theme& currentTheme();

/// Sets the application's style and palette.
void applyTheme(ThemeId id);

/// Sets the application's font to one that suits the language.
void applyFont(const QString& language);

/// The application's font at a size in pixels, for text that scales with the well.
QFont pixelFont(double size, QFont::Weight weight = QFont::Normal);

/// The same font, at this multiple of its size.
QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

/// `from`, moved this share of the way to `to`.
QColor mixed(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor color, double alpha);

} // namespace luofang
