#include "sound_skin.h"

#include "core/base/module.h"
#include "decoder.h"

#include <QCollator>
#include <QDir>
#include <QDirIterator>
#include <QLocale>

namespace luofang {
namespace {

constexpr auto effectNames = std::to_array<const char*>(
    {"move",     "rotate",  "hold",         "softdrop", "lock",       "harddrop", "clear",
     "quad",     "spin",    "perfectclear", "combo",    "backtoback", "levelup",  "attack",
     "incoming", "garbage", "danger",       "pause",    "resume",     "gameover", "countdown",
     "go",       "hint",    "success",      "failure"});
static_assert(effectNames.size() == soundCount);

} // namespace

QString SoundSkin::nameOf(Sound sound)
{
    return effectNames[static_cast<std::size_t>(sound)];
}

Error SoundSkin::cannotPlay(const QString& path, const QString& cause)
{
    return {tr("Cannot play “%1”: %2").arg(QDir::toNativeSeparators(path), cause)};
}

Result<std::unique_ptr<SoundReader>> SoundSkin::open(const QString& path, qint64 limit)
{
    // Opening a pipe would wait for ever.
    if (!QFileInfo(path).isFile())
        return cannotPlay(path, tr("it is missing, or not an ordinary file."));
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        return cannotPlay(path, file->errorString());
    if (file->size() > limit)
        return cannotPlay(path,
                          tr("it is larger than %1.").arg(QLocale().formattedDataSize(limit, 0)));

    static auto* const decoder = qobject_cast<DecoderPlugin*>(loadModule("luofang-decoder"));
    if (decoder == nullptr)
        return cannotPlay(path, tr("the module luofang-decoder could not be loaded."));
    auto decoded = decoder->decode(std::move(file));
    if (auto* reader = std::get_if<0>(&decoded))
        return std::move(*reader);
    switch (std::get<1>(decoded)) {
        using enum DecoderPlugin::Fault;
    case UnknownFormat: return cannotPlay(path, tr("it is not a WAV, FLAC, Ogg or MP3 file."));
    case TooManyChannels: return cannotPlay(path, tr("it has more than two channels."));
    case OddRate:
        return cannotPlay(path, tr("its sample rate is not between %L1 and %L2 Hz.")
                                    .arg(DecoderPlugin::lowestRate)
                                    .arg(DecoderPlugin::highestRate));
    case Damaged: break;
    }
    return cannotPlay(path, tr("it is damaged, or in an encoding that cannot be read."));
}

QStringList SoundSkin::filesIn(const QString& folder, const QString& name)
{
    // Name filters ignore letter case.
    const QFileInfoList found = QDir(folder).entryInfoList({name}, QDir::Dirs);
    if (found.isEmpty())
        return {};
    const QString path = found.first().filePath();
    const QString shown = QDir::toNativeSeparators(path);
    if (!found.first().isReadable()) {
        m_faults.append(tr("The folder “%1” cannot be read.").arg(shown));
        return {};
    }
    QStringList files;
    for (QDirIterator each(path, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
         each.hasNext();) {
        files.append(each.next());
        if (files.size() > mostFiles) {
            m_faults.append(tr("The folder “%1” is left out: the limit is %2 files.")
                                .arg(shown, QString::number(mostFiles)));
            return {};
        }
    }
    // The C locale would put 10 before 2.
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::sort(files.begin(), files.end(), order);
    return files;
}

Status SoundSkin::addEffect(const QString& path)
{
    const QString name = QFileInfo(path).completeBaseName().toLower();
    const auto known = std::find(effectNames.begin(), effectNames.end(), name);
    if (known == effectNames.end()) {
        m_hasUnknownName = true;
        return cannotPlay(path, tr("no effect has this name."));
    }
    auto& clip = clips[known - effectNames.begin()];
    if (clip)
        return cannotPlay(path, tr("another file already replaces this effect."));
    auto reader = open(path, largestEffect);
    if (!reader)
        return reader.error();

    constexpr std::size_t mostFrames = std::size_t{longestEffectSeconds} * sampleRate;
    std::vector<Frame> frames(mostFrames + 1);
    frames.resize((*reader)->read(frames));
    if (frames.empty())
        return cannotPlay(path, tr("it holds no sound."));
    if (frames.size() > mostFrames)
        return cannotPlay(path,
                          tr("an effect may last at most %1 seconds.").arg(longestEffectSeconds));
    frames.shrink_to_fit();
    clip = std::make_shared<const std::vector<Frame>>(std::move(frames));
    return Done{};
}

Status SoundSkin::addTrack(const QString& path)
{
    auto reader = open(path, largestTrack);
    if (!reader)
        return reader.error();
    if (Frame first; (*reader)->read({&first, 1}) == 0)
        return cannotPlay(path, tr("it holds no sound."));
    tracks.append(path);
    return Done{};
}

SoundSkin SoundSkin::load(const QString& folder)
{
    SoundSkin skin;
    const auto note = [&skin](const Status& status) {
        if (!status)
            skin.m_faults.append(status.error().message);
    };
    for (const QString& path : skin.filesIn(folder, "sounds"))
        note(skin.addEffect(path));
    for (const QString& path : skin.filesIn(folder, "music"))
        note(skin.addTrack(path));
    return skin;
}

QString SoundSkin::faultMessage() const
{
    constexpr int mostLines = 5;
    QStringList lines = m_faults.mid(0, mostLines);
    if (m_faults.size() > mostLines)
        lines.append(tr("Other files that cannot be played: %1").arg(m_faults.size() - mostLines));
    if (m_hasUnknownName) {
        const QStringList names(effectNames.begin(), effectNames.end());
        lines.append(tr("The names of the effects are: %1").arg(names.join(", ")));
    }
    return lines.join('\n');
}

} // namespace luofang
