#include "theme.h"

#include "flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QToolTip>

namespace luofang {
namespace {

// The pieces take the tones of Chinese pigments: sky blue, indigo, tangerine, gamboge, bamboo,
// aubergine and cinnabar.
constexpr std::array<Theme, 4> themes{{
    {.id = ThemeId::Ink,
     .window = {0x16, 0x1A, 0x21},
     .panel = {0x20, 0x25, 0x2E},
     .well = {0x0D, 0x10, 0x15},
     .grid = {0x1A, 0x1F, 0x27},
     .line = {0x39, 0x41, 0x4E},
     .text = {0xEE, 0xE8, 0xDA},
     .muted = {0x9A, 0xA1, 0xAC},
     .accent = {0xE3, 0xB3, 0x5C},
     .onAccent = {0x1B, 0x16, 0x0C},
     .good = {0x7C, 0xC4, 0x8A},
     .warning = {0xF0, 0xA0, 0x4B},
     .danger = {0xEE, 0x66, 0x55},
     .cells = {{{0x0D, 0x10, 0x15},
                {0x5C, 0xBC, 0xD6},
                {0x55, 0x75, 0xD0},
                {0xEC, 0x8F, 0x40},
                {0xEE, 0xC8, 0x4A},
                {0x6D, 0xB8, 0x70},
                {0xA8, 0x6F, 0xC4},
                {0xDF, 0x55, 0x46},
                {0x68, 0x70, 0x7C}}}},
    {.id = ThemeId::Paper,
     .window = {0xF1, 0xEA, 0xDA},
     .panel = {0xFA, 0xF6, 0xEB},
     .well = {0xFD, 0xFB, 0xF4},
     .grid = {0xEE, 0xE7, 0xD6},
     .line = {0xC9, 0xBE, 0xA6},
     .text = {0x29, 0x26, 0x22},
     .muted = {0x6C, 0x65, 0x59},
     .accent = {0xB5, 0x3D, 0x2C},
     .onAccent = {0xFF, 0xFA, 0xF0},
     .good = {0x2E, 0x7A, 0x45},
     .warning = {0xA8, 0x62, 0x0A},
     .danger = {0xC0, 0x2E, 0x22},
     .cells = {{{0xFD, 0xFB, 0xF4},
                {0x3F, 0xA5, 0xC4},
                {0x3C, 0x5B, 0xB0},
                {0xE2, 0x81, 0x2E},
                {0xE0, 0xB3, 0x26},
                {0x55, 0xA0, 0x5A},
                {0x8E, 0x55, 0xA8},
                {0xCE, 0x45, 0x36},
                {0x9B, 0x95, 0x88}}}},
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
    set({QPalette::Highlight, QPalette::Link, QPalette::LinkVisited}, theme.accent);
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
    return themes[indexOf(id)];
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
}

void applyFont(const QString& language)
{
    // Left to itself, the system may draw Chinese with a Japanese font's forms.
    static const QMap<QString, QStringList> preferred{
        {"zh_CN",
         {"Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei UI",
          "WenQuanYi Micro Hei"}},
        {"zh_TW",
         {"Noto Sans CJK TC", "Source Han Sans TC", "PingFang TC", "Microsoft JhengHei UI",
          "WenQuanYi Micro Hei"}}};

    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
    const QStringList families = preferred.value(language);
    if (const auto found = std::ranges::find_if(families, QFontDatabase::hasFamily);
        found != families.end())
        font.setFamilies({*found});
    QApplication::setFont(font);
}

QFont pixelFont(double size, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPixelSize(std::max(1, qRound(size)));
    font.setWeight(weight);
    return font;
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

QFont scaledFont(QFont font, double factor, QFont::Weight weight)
{
    if (font.pixelSize() > 0)
        font.setPixelSize(qRound(font.pixelSize() * factor));
    else
        font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

} // namespace luofang
