#pragma once

#include "core/field/board.h"
#include "core/store/settings.h"
#include "type.h"

#include <QColor>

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
    QColor accent; ///< for emphasis
    QColor onAccent;
    QColor control; ///< sliders, ticks and selections
    QColor seal;
    QColor note;   ///< the coach's red ink
    QColor better; ///< what the coach proposes; unlike `note` to the colour-blind too
    QColor good;
    QColor warning;
    QColor danger;
    std::array<QColor, 9> cells; ///< by `Cell`

    /// The ink and paper themes; the other two keep to flat colour and square corners.
    [[nodiscard]] bool isPainterly() const { return id == ThemeId::Ink || id == ThemeId::Paper; }
    [[nodiscard]] bool isDay() const { return id == ThemeId::Paper; }
    [[nodiscard]] const QColor& colorOf(Cell cell) const { return cells[indexOf(cell)]; }
};

/// `System` must have been resolved; it gives the day.
const Theme& themeOf(ThemeId id);

/// The theme last applied. Widgets that paint with it get a `PaletteChange` event when it changes.
const Theme& currentTheme();

/// Sets the application's style, palette and typeface.
void applyTheme(ThemeId id);

/// `from`, moved this share of the way to `to`.
QColor mixed(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor color, double alpha);

} // namespace luofang
