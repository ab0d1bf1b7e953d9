// The only code that uses libsndfile and the SoX resampler.

#include "ui/audio/decoder.h"

#include <sndfile.h>
#include <soxr.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <optional>

namespace luofang {
namespace {

QIODevice& deviceAt(void* pointer)
{
    return *static_cast<QIODevice*>(pointer);
}

/// Reading through Qt serves any path on any system.
SF_VIRTUAL_IO throughQt()
{
    return {
        .get_filelen = [](void* file) -> sf_count_t { return deviceAt(file).size(); },
        .seek = [](sf_count_t offset, int whence, void* file) -> sf_count_t {
            QIODevice& device = deviceAt(file);
            offset += whence == SEEK_CUR ? device.pos() : whence == SEEK_END ? device.size() : 0;
            return offset >= 0 && device.seek(offset) ? offset : -1;
        },
        .read = [](void* into, sf_count_t count, void* file) -> sf_count_t {
            return std::max<qint64>(0, deviceAt(file).read(static_cast<char*>(into), count));
        },
        .tell = [](void* file) -> sf_count_t { return deviceAt(file).pos(); },
    };
}

class SndfileReader final : public SoundReader {
public:
    explicit SndfileReader(std::unique_ptr<QIODevice> device) : m_device(std::move(device)) {}

    std::optional<DecoderPlugin::Fault> open()
    {
        using enum DecoderPlugin::Fault;
        SF_VIRTUAL_IO access = throughQt();
        m_file.reset(sf_open_virtual(&access, SFM_READ, &m_format, m_device.get()));
        if (!m_file)
            return sf_error(nullptr) == SF_ERR_UNRECOGNISED_FORMAT ? UnknownFormat : Damaged;
        if (m_format.channels > 2)
            return TooManyChannels;
        if (m_format.samplerate < DecoderPlugin::lowestRate ||
            m_format.samplerate > DecoderPlugin::highestRate)
            return OddRate;
        m_resampler.reset(soxr_create(m_format.samplerate, sampleRate, m_format.channels, nullptr,
                                      nullptr, nullptr, nullptr));
        if (!m_resampler)
            return OddRate;
        soxr_set_input_fn(m_resampler.get(), supply, this, chunkFrames);
        return {};
    }

    std::size_t read(std::span<Frame> out) override
    {
        const std::size_t channels = m_format.channels;
        m_resampled.resize(out.size() * channels);
        const std::size_t count = soxr_output(m_resampler.get(), m_resampled.data(), out.size());
        const auto at = [this](std::size_t index) {
            return static_cast<std::int16_t>(
                std::clamp(m_resampled[index] * fullScale, -fullScale, fullScale - 1));
        };
        for (std::size_t i = 0; i < count; ++i)
            out[i] = {at(i * channels), at((i + 1) * channels - 1)};
        return count;
    }

private:
    static constexpr std::size_t chunkFrames = 2048;

    static std::size_t supply(void* reader, soxr_in_t* data, std::size_t frames)
    {
        auto& self = *static_cast<SndfileReader*>(reader);
        const sf_count_t count =
            sf_readf_float(self.m_file.get(), self.m_chunk.data(), std::min(frames, chunkFrames));
        // A file of floats may hold anything.
        for (float& sample : std::span(self.m_chunk).first(count * self.m_format.channels))
            sample = std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0;
        *data = self.m_chunk.data();
        return count;
    }

    std::unique_ptr<QIODevice> m_device;
    SF_INFO m_format{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> m_file{nullptr, sf_close};
    std::unique_ptr<soxr, decltype(&soxr_delete)> m_resampler{nullptr, soxr_delete};
    std::array<float, 2 * chunkFrames> m_chunk{};
    std::vector<float> m_resampled;
};

} // namespace

class SndfileDecoder : public QObject, public DecoderPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.luofang.DecoderPlugin/1")
    Q_INTERFACES(luofang::DecoderPlugin)

public:
    std::variant<std::unique_ptr<SoundReader>, Fault>
    decode(std::unique_ptr<QIODevice> file) override
    {
        // libsndfile keeps the cause of a failure to open in one place for all threads.
        const std::lock_guard lock(m_opening);
        auto reader = std::make_unique<SndfileReader>(std::move(file));
        if (const auto fault = reader->open())
            return *fault;
        return reader;
    }

private:
    std::mutex m_opening;
};

} // namespace luofang

#include "sndfile_decoder.moc"
