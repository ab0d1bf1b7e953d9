#include "input_stage.h"
#include "tests/support/systems.h"
#include "ui/input/gamepads.h"

#include <QSignalSpy>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#ifdef Q_OS_LINUX
#include <sys/stat.h>
#endif

using namespace luofang;
using test::InputStage;

namespace {

/// A stand-in for the kernel's lists of input devices.
struct DeviceTree {
    QTemporaryDir folder;
    QDir root{folder.path()};

    DeviceTree()
    {
        root.mkpath("dev/input");
        add("event0", "ffff 0 fffffffffffffffe");
    }

    /// The device's file is a pipe, so that a test can make it readable.
    QString add(const QString& name, const QByteArray& keys) const
    {
        const QString capabilities = "sys/class/input/" + name + "/device/capabilities";
        root.mkpath(capabilities);
        QFile file(root.filePath(capabilities + "/key"));
        if (file.open(QIODevice::WriteOnly))
            file.write(keys + '\n');
        const QString device = root.filePath("dev/input/" + name);
#ifdef Q_OS_LINUX
        mkfifo(QFile::encodeName(device), 0600);
#endif
        return device;
    }

    QString addPad(const QString& name) const
    {
        return add(name,
                   sizeof(long) == 8 ? "7cdb000000000000 0 0 0 0" : "7cdb0000 0 0 0 0 0 0 0 0 0");
    }
};

/// One of SDL's virtual pads. Each move waits until it has been passed on.
class VirtualPad {
public:
    VirtualPad()
        : m_joystick(SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                                SDL_CONTROLLER_AXIS_MAX, 15, 0)))
    {
        [this] { QTRY_VERIFY(SDL_GameControllerFromInstanceID(id())); }();
    }
    ~VirtualPad() { unplug(); }

    void set(SDL_GameControllerButton button, bool down)
    {
        SDL_JoystickSetVirtualButton(m_joystick, button, down ? SDL_PRESSED : SDL_RELEASED);
        settle();
    }

    void tap(SDL_GameControllerButton button)
    {
        set(button, true);
        set(button, false);
    }

    void lean(SDL_GameControllerAxis axis, int percent)
    {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, static_cast<Sint16>(percent * 327));
        settle();
    }

    void unplug()
    {
        for (int i = 0; m_joystick && i < SDL_NumJoysticks(); ++i) {
            if (SDL_JoystickGetDeviceInstanceID(i) == id()) {
                SDL_JoystickDetachVirtual(i);
                SDL_JoystickClose(std::exchange(m_joystick, nullptr));
                settle();
            }
        }
    }

private:
    [[nodiscard]] SDL_JoystickID id() const { return SDL_JoystickInstanceID(m_joystick); }

    static void settle()
    {
        SDL_JoystickUpdate();
        QTRY_VERIFY(!SDL_HasEvents(SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERDEVICEREMOVED));
    }

    SDL_Joystick* m_joystick;
};

struct PadStage : InputStage {
    DeviceTree tree;
    QString device = tree.addPad("event1");
    Gamepads gamepads{nullptr, tree.root};
};

/// A pad that has a device file, as real ones do.
struct CountingDriver : PadDriver {
    QString file;
    int& polls;

    CountingDriver(QString path, int& counter) : file(std::move(path)), polls(counter) {}
    void poll(const Listener& /*listener*/) override { ++polls; }
    [[nodiscard]] QStringList deviceFiles() const override { return {file}; }
};

} // namespace

class GamepadTest : public QObject {
    Q_OBJECT

private slots:
    void sdlWaitsForAPadAndRestsWithoutOne()
    {
        if (test::isWindows)
            QSKIP("Only Linux tells of pads without being asked.");
        InputStage stage;
        const DeviceTree tree;
        const Gamepads gamepads(nullptr, tree.root);
        QVERIFY(!SDL_WasInit(SDL_INIT_GAMECONTROLLER));
        QVERIFY(!gamepads.isPolling());

        tree.addPad("event1");
        QTRY_VERIFY(SDL_WasInit(SDL_INIT_GAMECONTROLLER));
        VirtualPad pad;
        pad.set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
        pad.unplug();
        QVERIFY(stage.take().startsWith("+left -left interrupted"));
        QTRY_VERIFY(!gamepads.isPolling());
    }

    void aRestingPadCostsNoWakeUps()
    {
        if (test::isWindows)
            QSKIP("Only Linux tells of pads without being asked.");
        const DeviceTree tree;
        const QString device = tree.addPad("event1");
        QFile pipe(device);
        QVERIFY(pipe.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        int polls = 0;
        const Gamepads gamepads(nullptr, tree.root,
                                [&] { return std::make_unique<CountingDriver>(device, polls); });
        QTRY_VERIFY(!gamepads.isPolling());
        polls = 0;
        QCOMPARE(pipe.write("moved"), 5);
        QTRY_COMPARE(polls, 1);
        QVERIFY(!gamepads.isPolling());
    }

    void stickNoiseNeverReleasesTheDpad()
    {
        PadStage stage;
        VirtualPad pad;
        pad.set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
        for (const int percent : {3, -10, 40, -90, 0, -4})
            pad.lean(SDL_CONTROLLER_AXIS_LEFTX, percent);
        QCOMPARE(stage.take(), "+left");
        pad.set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, false);
        QCOMPARE(stage.take(), "-left");
    }

    void aTremblingStickPressesOnceAndNeverHardDrops()
    {
        PadStage stage;
        VirtualPad pad;
        for (const int percent : {0, 50, 60, 50, 60, 40, -80, 0})
            pad.lean(SDL_CONTROLLER_AXIS_LEFTX, percent);
        for (const int percent : {0, -50, -100, 0})
            pad.lean(SDL_CONTROLLER_AXIS_LEFTY, percent);
        QCOMPARE(stage.take(), "+right -right +left -left");
    }

    void eachPadPlaysASeat()
    {
        PadStage stage;
        VirtualPad first;
        VirtualPad second;
        second.tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(stage.take(), "+ccw -ccw");
        stage.input->setSeats(2);
        first.tap(SDL_CONTROLLER_BUTTON_B);
        second.tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(stage.take(), "+cw -cw +ccw2 -ccw2");
    }

    void aPadMovesAmongButtons()
    {
        PadStage stage;
        VirtualPad pad;
        auto* below = new QPushButton;
        stage.page.layout()->addWidget(below);
        below->show();
        QSignalSpy clicked(below, &QPushButton::clicked);
        stage.button->setFocus();
        stage.take();

        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(clicked.size(), 1);
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        pad.tap(SDL_CONTROLLER_BUTTON_B);
        QCOMPARE(stage.take(), "+pause -pause +leave -leave");
    }
};

QTEST_MAIN(GamepadTest)
#include "gamepad_test.moc"
