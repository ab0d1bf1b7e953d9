// The only code that uses Qt Multimedia. It is a module of its own, so that the twenty-odd
// libraries behind it are not loaded before the first picture, nor at all while the game is muted.

#include "ui/audio/speaker.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

#include <memory>

namespace luofang {
namespace {

/// Pushes into its buffer. Pulling from a short one plays nothing under PulseAudio.
class QtSpeaker final : public Speaker {
public:
    QtSpeaker(const QAudioDevice& device, const QAudioFormat& format,
              std::chrono::microseconds buffer)
        : m_sink(device, format)
    {
        m_sink.setBufferSize(format.bytesForDuration(buffer.count()));
        m_stream = m_sink.start();
    }

    [[nodiscard]] int room() const override
    {
        return static_cast<int>(m_sink.bytesFree() / sizeof(Frame));
    }

    void write(std::span<const Frame> frames) override
    {
        m_stream->write(reinterpret_cast<const char*>(frames.data()), frames.size_bytes());
    }

    [[nodiscard]] bool hasFailed() const override
    {
        return !m_stream || m_sink.state() == QAudio::StoppedState;
    }

private:
    QAudioSink m_sink;
    QIODevice* m_stream = nullptr;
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
        format.setSampleFormat(QAudioFormat::Int16);
        auto speaker = std::make_unique<QtSpeaker>(device, format, buffer);
        return speaker->hasFailed() ? nullptr : std::move(speaker);
    }
};

} // namespace luofang

#include "qt_speaker.moc"
