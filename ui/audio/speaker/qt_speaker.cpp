// The only code that uses Qt Multimedia. It is a module of its own, so that the twenty-odd
// libraries behind it are not loaded before the first picture, nor at all while the game is muted.

#include "ui/audio/speaker.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

#include <memory>
#include <vector>

namespace luofang {
namespace {

/// Pushes into its buffer. Pulling from a short one plays nothing under PulseAudio.
class QtSpeaker final : public Speaker {
public:
    QtSpeaker(const QAudioDevice& device, const QAudioFormat& format,
              std::chrono::microseconds buffer)
        : m_sink(device, format), m_format(format)
    {
        m_sink.setBufferSize(format.bytesForDuration(buffer.count()));
        m_stream = m_sink.start();
    }

    [[nodiscard]] int room() const override
    {
        return m_format.framesForBytes(static_cast<int>(m_sink.bytesFree()));
    }

    void write(std::span<const Frame> frames) override
    {
        std::span<const std::byte> bytes = std::as_bytes(frames);
        if (m_format.sampleFormat() == QAudioFormat::Float) {
            m_floats.clear();
            for (const Frame frame : frames)
                m_floats.insert(m_floats.end(), {frame.left / fullScale, frame.right / fullScale});
            bytes = std::as_bytes(std::span(m_floats));
        }
        m_stream->write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    }

    [[nodiscard]] bool hasFailed() const override
    {
        return !m_stream || m_sink.state() == QAudio::StoppedState;
    }

private:
    QAudioSink m_sink;
    QAudioFormat m_format;
    QIODevice* m_stream = nullptr;
    std::vector<float> m_floats;
};

} // namespace

class QtSpeakerPlugin : public QObject, public SpeakerPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.luofang.SpeakerPlugin/2")
    Q_INTERFACES(luofang::SpeakerPlugin)

public:
    std::unique_ptr<Speaker> open(std::chrono::milliseconds buffer) override
    {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull())
            return nullptr;
        QAudioFormat format;
        format.setSampleRate(sampleRate);
        format.setChannelCount(2);
#ifdef Q_OS_WIN
        // What Windows mixes in. Anything else goes through a converter that some editions lack.
        format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
        format.setSampleFormat(QAudioFormat::Float);
#else
        format.setSampleFormat(QAudioFormat::Int16);
#endif
        auto speaker = std::make_unique<QtSpeaker>(device, format, buffer);
        return speaker->hasFailed() ? nullptr : std::move(speaker);
    }
};

} // namespace luofang

#include "qt_speaker.moc"
