#pragma once

#include "samples.h"

#include <QIODevice>
#include <QtPlugin>

#include <memory>
#include <variant>

namespace luofang {

/// The plugin that reads sound files, which only a skin needs.
class DecoderPlugin {
public:
    enum class Fault : std::uint8_t { UnknownFormat, Damaged, TooManyChannels, OddRate };
    static constexpr int lowestRate = 1000;
    static constexpr int highestRate = 768'000;

    virtual ~DecoderPlugin() = default;

    /// Takes an open file. The reader gives its sound in stereo, at our rate.
    virtual std::variant<std::unique_ptr<SoundReader>, Fault>
    decode(std::unique_ptr<QIODevice> file) = 0;
};

} // namespace luofang

Q_DECLARE_INTERFACE(luofang::DecoderPlugin, "org.luofang.DecoderPlugin/1")
