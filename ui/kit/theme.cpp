#include "theme.h"

#include "flat_style.h"

#include <QApplication>
#include <QToolTip>

namespace luofang {
namespace {

// The pieces take the tones of Chinese pigments: malachite blue, azurite, realgar, gamboge, mineral
// green, purple gromwell and cinnabar.
constexpr std::array<Theme, 4> themes{{
    {.id = ThemeId::Ink,
     .window = {0x15, 0x1C, 0x31},
     .panel = {0x1D, 0x26, 0x40},
     .well = {0x0E, 0x13, 0x24},
     .grid = {0x2B, 0x2E, 0x39},
     .line = {0x4C, 0x50, 0x60},
     .text = {0xF0, 0xE6, 0xCE},
     .muted = {0xAB, 0xAC, 0xB2},
     .accent = {0xE2, 0xB8, 0x5F},
     .onAccent = {0x15, 0x1C, 0x31},
     .control = {0xE2, 0xB8, 0x5F},
     .seal = {0xD6, 0x4B, 0x36},
     .note = {0xFF, 0x8A, 0x66},
     .better = {0x6C, 0xB8, 0xFF},
     .good = {0x7C, 0xC9, 0xA0},
     .warning = {0xF0, 0xA8, 0x4B},
     .danger = {0xF2, 0x66, 0x52},
     .cells = {{{0x0E, 0x13, 0x24},
                {0x4F, 0xC3, 0xCC},
                {0x52, 0x7E, 0xDB},
                {0xEE, 0x8F, 0x3E},
                {0xF0, 0xCA, 0x4E},
                {0x63, 0xBA, 0x72},
                {0xAC, 0x70, 0xCC},
                {0xE4, 0x56, 0x48},
                {0x6C, 0x72, 0x84}}}},
    {.id = ThemeId::Paper,
     .window = {0xF1, 0xE8, 0xD4},
     .panel = {0xF9, 0xF3, 0xE4},
     .well = {0xFA, 0xF4, 0xE5},
     .grid = {0xEB, 0xCF, 0xBF},
     .line = {0xBD, 0xB1, 0x99},
     .text = {0x23, 0x20, 0x1E},
     .muted = {0x5F, 0x57, 0x4C},
     .accent = {0xB8, 0x32, 0x24},
     .onAccent = {0xFC, 0xF6, 0xE8},
     .control = {0x2B, 0x5F, 0x7A},
     .seal = {0xBE, 0x30, 0x22},
     .note = {0xBE, 0x30, 0x22},
     .better = {0x14, 0x5F, 0xC0},
     .good = {0x26, 0x70, 0x52},
     .warning = {0x9C, 0x5E, 0x0A},
     .danger = {0xBE, 0x2A, 0x20},
     .cells = {{{0xFA, 0xF4, 0xE5},
                {0x25, 0x9B, 0xAA},
                {0x2C, 0x52, 0x9C},
                {0xDA, 0x76, 0x26},
                {0xE2, 0xAF, 0x24},
                {0x48, 0x98, 0x52},
                {0x7F, 0x43, 0x98},
                {0xC9, 0x3C, 0x31},
                {0x90, 0x89, 0x7C}}}},
    {.id = ThemeId::Console,
     .window = {0x08, 0x0A, 0x08},
     .panel = {0x11, 0x16, 0x11},
     .well = {0x08, 0x0A, 0x08},
     .grid = {0x26, 0x33, 0x27},
     .line = {0x40, 0x57, 0x43},
     .text = {0xC4, 0xE8, 0xC6},
     .muted = {0x82, 0xA5, 0x85},
     .accent = {0x9B, 0xE5, 0xA0},
     .onAccent = {0x08, 0x0A, 0x08},
     .control = {0x9B, 0xE5, 0xA0},
     .seal = {0x9B, 0xE5, 0xA0},
     .note = {0xFF, 0x96, 0x5A},
     .better = {0x6C, 0xB8, 0xFF},
     .good = {0x9B, 0xE5, 0xA0},
     .warning = {0xE8, 0xD0, 0x7A},
     .danger = {0xF0, 0x86, 0x74},
     .cells = {{{0x08, 0x0A, 0x08},
                {0xB4, 0xE2, 0xB7},
                {0xB4, 0xE2, 0xB7},
                {0xB4, 0xE2, 0xB7},
                {0xB4, 0xE2, 0xB7},
                {0xB4, 0xE2, 0xB7},
                {0xB4, 0xE2, 0xB7},
                {0xB4, 0xE2, 0xB7},
                {0x62, 0x80, 0x65}}}},
    {.id = ThemeId::HighContrast,
     .window = {0x00, 0x00, 0x00},
     .panel = {0x0C, 0x0C, 0x0C},
     .well = {0x00, 0x00, 0x00},
     .grid = {0x38, 0x38, 0x38},
     .line = {0xE0, 0xE0, 0xE0},
     .text = {0xFF, 0xFF, 0xFF},
     .muted = {0xDC, 0xDC, 0xDC},
     .accent = {0xFF, 0xE6, 0x00},
     .onAccent = {0x00, 0x00, 0x00},
     .control = {0xFF, 0xE6, 0x00},
     .seal = {0xFF, 0xE6, 0x00},
     .note = {0xFF, 0x8C, 0x3C},
     .better = {0x50, 0xB4, 0xFF},
     .good = {0x4D, 0xFF, 0x7A},
     .warning = {0xFF, 0xB0, 0x2E},
     .danger = {0xFF, 0x62, 0x62},
     .cells = {{{0x00, 0x00, 0x00},
                {0x00, 0xF0, 0xFF},
                {0x4A, 0x80, 0xFF},
                {0xFF, 0x96, 0x00},
                {0xFF, 0xF2, 0x00},
                {0x1E, 0xF0, 0x46},
                {0xE8, 0x5C, 0xFF},
                {0xFF, 0x3C, 0x3C},
                {0xC0, 0xC0, 0xC0}}}},
}};

std::optional<ThemeId> appliedTheme;

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.panel, theme.window);
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, const QColor& color) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, color);
    };
    set({QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
         QPalette::BrightText},
        theme.text);
    set({QPalette::Base, QPalette::Button, QPalette::ToolTipBase}, theme.panel);
    set({QPalette::Light, QPalette::Midlight, QPalette::Mid, QPalette::Dark}, theme.line);
    set({QPalette::Highlight}, theme.control);
    set({QPalette::Link}, theme.accent);
    set({QPalette::LinkVisited}, theme.note);
    set({QPalette::HighlightedText}, theme.onAccent);
    set({QPalette::PlaceholderText}, theme.muted);
    set({QPalette::AlternateBase}, mixed(theme.panel, theme.window, 0.5));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, mixed(theme.muted, theme.window, 0.4));
    palette.setColor(QPalette::Disabled, QPalette::Highlight, theme.line);
    return palette;
}

} // namespace

const Theme& themeOf(ThemeId id)
{
    return themes[indexOf(id == ThemeId::System ? ThemeId::Paper : id)];
}

const Theme& currentTheme()
{
    return themeOf(appliedTheme.value_or(ThemeId::Ink));
}

void applyTheme(ThemeId id)
{
    if (!appliedTheme)
        QApplication::setStyle(new FlatStyle);
    appliedTheme = id;
    const QPalette palette = paletteOf(themeOf(id));
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    applyFont();
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto mix = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor withAlpha(QColor color, double alpha)
{
    color.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return color;
}

} // namespace luofang
