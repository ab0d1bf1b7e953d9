#pragma once

#include "samples.h"

#include <QtPlugin>

#include <chrono>
#include <memory>

namespace luofang {

/// An open stream to the sound device. Any of its calls may block, so it lives in a worker thread.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// How many frames it takes now.
    [[nodiscard]] virtual int room() const = 0;
    virtual void write(std::span<const Frame> frames) = 0;
    [[nodiscard]] virtual bool hasFailed() const = 0;
};

/// The plugin that holds all use of Qt Multimedia, which is slow to load.
class SpeakerPlugin {
public:
    virtual ~SpeakerPlugin() = default;

    /// Null without a device.
    virtual std::unique_ptr<Speaker> open(std::chrono::milliseconds buffer) = 0;
};

} // namespace luofang

Q_DECLARE_INTERFACE(luofang::SpeakerPlugin, "org.luofang.SpeakerPlugin/2")
