#pragma once

#include "pad_driver.h"
#include "pad_navigator.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileSystemWatcher>

#include <vector>

class QFile;

namespace luofang {

/// Waits for gamepads and passes on what they do. On Linux the kernel says when one is plugged in
/// or moves, so SDL is not even loaded until there is one, and a pad at rest costs nothing.
class Gamepads : public QObject {
    Q_OBJECT

public:
    using DriverSource = std::function<std::unique_ptr<PadDriver>()>;

    /// `root` is the folder that holds Linux's `dev` and `sys`.
    explicit Gamepads(QObject* parent = nullptr, const QDir& root = QDir::root(),
                      DriverSource openDriver = PadDriver::open);
    ~Gamepads() override;

    /// Whether a timer runs.
    [[nodiscard]] bool isPolling() const { return m_timer.isActive(); }

private:
    void lookForPads();
    void poll();
    void listenTo(const QStringList& files);

    QDir m_root;
    DriverSource m_openDriver;
    std::unique_ptr<PadDriver> m_driver;
    PadNavigator m_navigator;
    QFileSystemWatcher m_watcher;
    QTimer m_timer;
    QDeadlineTimer m_settled; ///< until then a new device may still be getting ready
    QStringList m_files;
    std::vector<std::unique_ptr<QFile>> m_opened;
};

} // namespace luofang
