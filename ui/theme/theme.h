#pragma once

#include "board.h"
#include "settings.h"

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

    [[nodiscard]] const QColor& colorOf(Cell cell) const { return cells[indexOf(cell)]; }
};

const Theme& themeOf(ThemeId id);

/// The theme last applied. Widgets that paint with it get a `PaletteChange` event when it changes.
const Theme& currentTheme();

/// Sets the application's style, palette and font.
void applyTheme(ThemeId id);

/// `from`, moved this share of the way to `to`.
QColor mixed(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor color, double alpha);

} // namespace luofang
