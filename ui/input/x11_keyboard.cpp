#include "x11_keyboard.h"

#include <QGuiApplication>

#if defined(LUOFANG_XCB) && QT_CONFIG(xcb)
#include <xcb/xcb.h>
#include <xkbcommon/xkbcommon.h>

#include <cstdlib>
#include <memory>

namespace luofang::x11 {
namespace {

/// Null for a scan code that is not X11's, too.
xcb_connection_t* connectionFor(quint32 scanCode)
{
    const auto* application = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return application && scanCode >= 8 && scanCode <= 255 ? application->connection() : nullptr;
}

template <class Reply>
auto owned(Reply* reply)
{
    return std::unique_ptr<Reply, void (*)(void*)>(reply, std::free);
}

/// The accent that a dead key adds.
char32_t accentOf(xkb_keysym_t symbol)
{
    constexpr std::u32string_view accents = U"`´^~¯˘˙¨˚˝ˇ¸";
    const xkb_keysym_t index = symbol - XKB_KEY_dead_grave;
    return index < accents.size() ? accents[index] : 0;
}

} // namespace

Millis repeatPatience(quint32 scanCode)
{
    auto* server = connectionFor(scanCode);
    if (!server)
        return {};
    const auto map = owned(xcb_query_keymap_reply(server, xcb_query_keymap(server), nullptr));
    const bool down = map && (map->keys[scanCode / 8] & (1U << (scanCode % 8))) != 0;
    // If the key is down, a press is sure to be on its way.
    return down ? Millis{250} : Millis{};
}

QString characterAt(quint32 scanCode)
{
    auto* server = connectionFor(scanCode);
    if (!server)
        return {};
    const auto map = owned(xcb_get_keyboard_mapping_reply(
        server, xcb_get_keyboard_mapping(server, scanCode, 1), nullptr));
    if (!map || xcb_get_keyboard_mapping_keysyms_length(map.get()) == 0)
        return {};
    const xkb_keysym_t symbol = *xcb_get_keyboard_mapping_keysyms(map.get());
    const char32_t character = std::max<char32_t>(xkb_keysym_to_utf32(symbol), accentOf(symbol));
    return QChar::isPrint(character) ? QString::fromUcs4(&character, 1) : QString();
}

} // namespace luofang::x11

#else

namespace luofang::x11 {

Millis repeatPatience(quint32 /*scanCode*/)
{
    return QGuiApplication::platformName() == u"xcb" ? Millis{10} : Millis{};
}

QString characterAt(quint32 /*scanCode*/)
{
    return {};
}

} // namespace luofang::x11

#endif
