#include "pad_driver.h"

#ifdef LUOFANG_SDL

#include <QLibrary>
#include <QMap>
#include <QSet>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace luofang {
namespace {

/// The functions of SDL that we call.
struct Sdl {
    QLibrary library;
    bool complete = true;

    template <class Function>
    Function* find(const char* name)
    {
        auto* function = reinterpret_cast<Function*>(library.resolve(name));
        complete = complete && function;
        return function;
    }

#define LUOFANG_SDL_FUNCTION(name)                                                                 \
    decltype(SDL_##name)* const name = find<decltype(SDL_##name)>("SDL_" #name)
    LUOFANG_SDL_FUNCTION(SetHint);
    LUOFANG_SDL_FUNCTION(InitSubSystem);
    LUOFANG_SDL_FUNCTION(QuitSubSystem);
    LUOFANG_SDL_FUNCTION(PollEvent);
    LUOFANG_SDL_FUNCTION(JoystickGetDeviceInstanceID);
    LUOFANG_SDL_FUNCTION(GameControllerOpen);
    LUOFANG_SDL_FUNCTION(GameControllerClose);
    LUOFANG_SDL_FUNCTION(GameControllerGetStringForAxis);
    LUOFANG_SDL_FUNCTION(GameControllerGetStringForButton);
#undef LUOFANG_SDL_FUNCTION

    /// Null before SDL 2.24.
    using PathFunction = const char*(SDL_GameController*);
    PathFunction* const pathOf =
        reinterpret_cast<PathFunction*>(library.resolve("SDL_GameControllerPath"));
};

class SdlPadDriver final : public PadDriver {
public:
    SdlPadDriver()
    {
        if (!m_sdl.complete)
            return;
        m_sdl.SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        m_sdl.SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
#ifdef Q_OS_LINUX
        // The kernel's event files are quiet while a pad lies still; raw HID files are not.
        m_sdl.SetHint("SDL_JOYSTICK_HIDAPI", "0");
#endif
        m_started = m_sdl.InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }

    ~SdlPadDriver() override
    {
        for (const Pad& pad : std::as_const(m_pads))
            m_sdl.GameControllerClose(pad.handle);
        if (m_started)
            m_sdl.QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    [[nodiscard]] bool isStarted() const { return m_started; }

    void poll(const Listener& listener) override
    {
        SDL_Event event;
        while (m_sdl.PollEvent(&event) != 0) {
            switch (event.type) {
            case SDL_CONTROLLERDEVICEADDED: add(event.cdevice.which); break;
            case SDL_CONTROLLERDEVICEREMOVED: remove(event.cdevice.which, listener); break;
            case SDL_CONTROLLERAXISMOTION: move(event.caxis, listener); break;
            case SDL_CONTROLLERBUTTONDOWN:
            case SDL_CONTROLLERBUTTONUP:
                set(event.cbutton.which,
                    m_sdl.GameControllerGetStringForButton(
                        static_cast<SDL_GameControllerButton>(event.cbutton.button)),
                    event.cbutton.state == SDL_PRESSED, listener);
                break;
            default: break;
            }
        }
    }

    [[nodiscard]] QStringList deviceFiles() const override
    {
        QStringList files;
        for (const Pad& pad : m_pads)
            files << QString::fromUtf8(m_sdl.pathOf ? m_sdl.pathOf(pad.handle) : nullptr);
        return files;
    }

private:
    struct Pad {
        SDL_GameController* handle = nullptr;
        int number = 0;
        QSet<QString> down;
    };

    void add(int index)
    {
        const SDL_JoystickID id = m_sdl.JoystickGetDeviceInstanceID(index);
        auto* handle = m_pads.contains(id) ? nullptr : m_sdl.GameControllerOpen(index);
        if (!handle)
            return;
        int number = 0;
        while (std::any_of(m_pads.begin(), m_pads.end(),
                           [&](const Pad& pad) { return pad.number == number; }))
            ++number;
        m_pads.insert(id, {handle, number, {}});
    }

    void remove(SDL_JoystickID id, const Listener& listener)
    {
        if (!m_pads.contains(id))
            return;
        const Pad pad = m_pads.take(id);
        m_sdl.GameControllerClose(pad.handle);
        listener({PadEvent::Kind::Unplugged, pad.number});
    }

    void move(const SDL_ControllerAxisEvent& event, const Listener& listener)
    {
        // The gap between the two keeps a trembling stick from tapping.
        constexpr int pressAt = SDL_JOYSTICK_AXIS_MAX * 55 / 100;
        constexpr int releaseAt = SDL_JOYSTICK_AXIS_MAX * 35 / 100;
        const auto lean = [&](const QString& button, int amount) {
            if (amount > pressAt || amount < releaseAt)
                set(event.which, button, amount > pressAt, listener);
        };
        const auto axis = static_cast<SDL_GameControllerAxis>(event.axis);
        const QString name = m_sdl.GameControllerGetStringForAxis(axis);
        if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
            lean(name, event.value);
            return;
        }
        const bool less = event.value < 0;
        lean((less ? '+' : '-') + name, 0);
        lean((less ? '-' : '+') + name, std::abs(event.value));
    }

    void set(SDL_JoystickID id, const QString& button, bool down, const Listener& listener)
    {
        const auto pad = m_pads.find(id);
        if (pad == m_pads.end() || pad->down.contains(button) == down)
            return;
        if (down)
            pad->down.insert(button);
        else
            pad->down.remove(button);
        listener({down ? PadEvent::Kind::Pressed : PadEvent::Kind::Released, pad->number, button});
    }

#ifdef Q_OS_WIN
    Sdl m_sdl{QLibrary(QStringLiteral("SDL2"))};
#else
    Sdl m_sdl{QLibrary(QStringLiteral("SDL2-2.0"), 0)};
#endif
    bool m_started = false;
    QMap<SDL_JoystickID, Pad> m_pads;
};

} // namespace

std::unique_ptr<PadDriver> PadDriver::open()
{
    auto driver = std::make_unique<SdlPadDriver>();
    return driver->isStarted() ? std::move(driver) : nullptr;
}

} // namespace luofang

#else

std::unique_ptr<luofang::PadDriver> luofang::PadDriver::open()
{
    return nullptr;
}

#endif
