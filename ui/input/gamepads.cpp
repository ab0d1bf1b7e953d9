#include "gamepads.h"

#include <QSocketNotifier>

#include <climits>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace luofang {
namespace {

using namespace std::chrono_literals;
constexpr auto padPollInterval = 4ms;
constexpr auto padSearchInterval = 250ms;
constexpr auto padSettlingTime = 2s;

#ifdef Q_OS_LINUX

constexpr bool kernelAnnouncesPads = true;

/// Whether an input device has a joystick's or a gamepad's first button.
bool mayHavePad(const QDir& root)
{
    constexpr int wordBits = sizeof(long) * CHAR_BIT;
    const QDir devices(root.filePath("sys/class/input"));
    for (const QString& device : devices.entryList({"event*"}, QDir::Dirs)) {
        QFile file(devices.filePath(device + "/device/capabilities/key"));
        if (!file.open(QIODevice::ReadOnly))
            continue;
        const QByteArrayList words = file.readAll().trimmed().split(' '); // the highest first
        for (const int button : {0x120, 0x130}) {
            const QByteArray word = words.value(words.size() - 1 - button / wordBits);
            if (((word.toULongLong(nullptr, 16) >> (button % wordBits)) & 1U) != 0)
                return true;
        }
    }
    return false;
}

/// Opens a device beside SDL, only to be woken by it. Null if it cannot be opened.
std::unique_ptr<QFile> wakeOn(const QString& path, const std::function<void()>& wake)
{
    const int handle = ::open(QFile::encodeName(path), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    auto file = std::make_unique<QFile>();
    if (handle < 0 || !file->open(handle, QIODevice::ReadOnly, QFile::AutoCloseHandle))
        return nullptr;
    auto* notifier = new QSocketNotifier(handle, QSocketNotifier::Read, file.get());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [=] {
        std::array<char, 4096> discarded{};
        if (::read(handle, discarded.data(), discarded.size()) <= 0 && errno != EAGAIN)
            notifier->setEnabled(false);
        wake();
    });
    return file;
}

#else

constexpr bool kernelAnnouncesPads = false;

bool mayHavePad(const QDir& /*root*/)
{
    return true;
}

std::unique_ptr<QFile> wakeOn(const QString& /*path*/, const std::function<void()>& /*wake*/)
{
    return nullptr;
}

#endif

} // namespace

Gamepads::Gamepads(QObject* parent, const QDir& root, DriverSource openDriver)
    : QObject(parent), m_root(root), m_openDriver(std::move(openDriver))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &Gamepads::lookForPads);
    if (kernelAnnouncesPads && root.exists("dev/input"))
        m_watcher.addPath(root.filePath("dev/input"));
    lookForPads();
}

Gamepads::~Gamepads() = default;

void Gamepads::lookForPads()
{
    if (!m_driver && mayHavePad(m_root))
        m_driver = m_openDriver();
    if (!m_driver)
        return;
    m_settled.setRemainingTime(padSettlingTime);
    m_files.clear(); // a pad plugged in again has its old name, but is another file
    m_opened.clear();
    poll();
}

void Gamepads::poll()
{
    m_driver->poll([this](const PadEvent& event) { m_navigator.deliver(event); });
    listenTo(m_driver->deviceFiles());
    if (std::ssize(m_opened) < m_files.size())
        m_timer.start(padPollInterval);
    else if (!kernelAnnouncesPads || !m_settled.hasExpired())
        m_timer.start(padSearchInterval);
}

void Gamepads::listenTo(const QStringList& files)
{
    if (files == m_files)
        return;
    m_files = files;
    m_opened.clear();
    for (const QString& path : files) {
        // Through the timer, as polling may delete the notifier that woke us.
        if (auto file = wakeOn(path, [this] { m_timer.start(0); }))
            m_opened.push_back(std::move(file));
    }
}

} // namespace luofang
