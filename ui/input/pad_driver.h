#pragma once

#include "pad_event.h"

#include <QStringList>

#include <functional>
#include <memory>

namespace luofang {

/// The pads as SDL sees them. SDL is loaded when the driver is opened, not with the program.
class PadDriver {
public:
    using Listener = std::function<void(const PadEvent&)>;

    /// Null if SDL is missing, now or when the program was built.
    static std::unique_ptr<PadDriver> open();
    virtual ~PadDriver() = default;

    /// Reports what has happened since the last call, and takes up pads that were plugged in.
    virtual void poll(const Listener& listener) = 0;
    /// For each pad, the file that becomes readable when it moves; empty where there is none.
    [[nodiscard]] virtual QStringList deviceFiles() const = 0;
};

} // namespace luofang
